// Where a game stands and what it is waiting for. A side with only one legal answer is not asked, so who is
// asked is itself a secret: a side learns only of its own requests, and the public of none.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "publish/document/document.hpp"
#include "service/context.hpp"
#include "service/response.hpp"
#include "service/visit.hpp"

namespace muster::service {

struct Awaited {
  std::optional<int> id;  ///< for the umpire alone, as it tells how many others there have been
  std::string side;       ///< or "umpire"
  std::string player;
  std::string wanted;  ///< "orders", "dice", "card", "pick", or a question's name
  std::string prompt;
  std::vector<std::string> guide;  ///< how to reply
  bool wants_orders = false;
  bool wants_one_order = false;
};

struct Progress {
  Viewer viewer;
  std::string side;  ///< the viewer's name, if it is a side
  std::string title;
  int turn = 1;  ///< the setup counts as turn 1
  std::string date;
  std::string phase;
  std::string moment;  ///< "DATE: PHASE"
  bool is_over = false;
  std::vector<Awaited> waiting;
  // Once it is over.
  std::vector<std::string> winners;
  Table standings;
};

struct SeatStatus {
  std::string side;
  std::string player;
  std::string bot;                               ///< empty for a person
  std::optional<std::vector<std::string>> held;  ///< its orders and answers, for itself and the umpire
};

struct EffectDue {
  std::string effect;
  std::vector<std::string> on;
  std::optional<std::int64_t> last_turn;
};

struct Status {
  Progress progress;
  std::vector<SeatStatus> seats;
  std::vector<EffectDue> due;
  Table due_table;  ///< the same, for people
};

Response<Progress> progress(Context& context, const Visit& visit);
Response<Status> status(Context& context, const Visit& visit);

}  // namespace muster::service
