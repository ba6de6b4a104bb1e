// Having bots play many games, to see who wins, how soon, and what breaks.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "publish/document/document.hpp"
#include "service/campaign_choice.hpp"
#include "service/context.hpp"
#include "service/response.hpp"

namespace muster::service {

/// The games under one value of what is swept.
struct TrialRequest {
  std::string value;
  BotGame game;
  std::string rerun;  ///< the command that shows one of its games, but for the game's number
};

struct StudyRequest {
  CampaignChoice campaign;
  std::string swept;  ///< empty if nothing is, and then there is one trial
  std::vector<TrialRequest> trials;
  std::uint64_t seed = 1;
  std::uint64_t from = 1;  ///< the number of the first game
  std::uint64_t games = 0;
  unsigned jobs = 1;
  bool checks_invariants = false;
  bool varies_settings = false;
  bool uses_jit = true;
  std::optional<std::string> rows_file;  ///< gets a line of CSV for each game, as it ends
  /// If set, it is called after each game, from one thread at a time. False ends the study there.
  std::function<bool()> after_game;
};

struct Studied {
  Document document;
  std::string json;
  Problems failures;  ///< each place where a game failed
};

Response<Studied> study(const Context& context, const StudyRequest& request);

}  // namespace muster::service
