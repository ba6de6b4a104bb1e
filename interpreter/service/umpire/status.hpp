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
  bool is_umpires = false;               ///< the reader is the umpire, even if he reads as his own side
  bool awaits_others = false;            ///< there are requests that such an umpire is not shown
  std::optional<std::int64_t> deadline;  ///< of this turn, in seconds since 1970
  // Once it is over.
  std::vector<std::string> winners;
  Table standings;
};

struct SheetArrival {
  std::string author;  ///< if several share the side
  std::int64_t time = 0;
  bool was_late = false;
};

struct SeatStatus {
  std::string side;
  std::string player;
  std::string bot;                               ///< empty for a person
  std::optional<std::vector<std::string>> held;  ///< its orders and answers, for itself and the umpire
  std::vector<std::string> unfinished;  ///< likewise, the lines that are saved on a page and not yet ready
  // For those too, and for an umpire who plays.
  std::vector<SheetArrival> sheets;  ///< this turn's
  bool is_late = false;              ///< it is awaited, and the deadline has passed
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

/// Sets this turn's deadline from text such as "2027-01-08 18:00", or clears it for "none".
Response<Status> set_deadline(Context& context, const Visit& visit, const std::string& when);

/// From now until the game ends, the umpire reads as this side unless he names another reader. No side ends
/// that.
Response<Progress> play_as_umpire(Context& context, const Visit& visit,
                                  const std::optional<std::string>& side);

}  // namespace muster::service
