// The exact chances of dice, or of any expression that rolls.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "service/campaign_choice.hpp"
#include "service/context.hpp"
#include "service/response.hpp"
#include "service/value.hpp"

namespace muster::service {

struct Fraction {
  std::string exact;  ///< "2/5"
  double decimal = 0;
  std::string percentage;

  [[nodiscard]] bool is_zero() const { return exact == "0"; }
};

struct Chance {
  Value value;  ///< a list is only its text
  std::string text;
  Fraction probability;
  double share_of_highest = 0;
};

/// The outcomes, `unresolved` and `endless` sum to exactly 1.
struct Chances {
  std::vector<Chance> outcomes;
  std::optional<Fraction> mean;
  Fraction unresolved;  ///< the share that lies beyond the positions examined
  Fraction endless;     ///< the share that rolls for ever
  std::size_t positions = 0;
  std::string obstacle;  ///< why examining more positions would not resolve it; or empty
};

struct OddsRequest {
  std::string expression;
  std::optional<int> max_positions;
};

/// In turn 1, from the campaign's data.
Chances odds(const Context& context, const CampaignChoice& campaign, const BotGame& game,
             const OddsRequest& request);

/// From a game as it stands, secrets and all, and so for its umpire alone.
Response<Chances> umpires_odds(Context& context, const std::string& game, const OddsRequest& request);

}  // namespace muster::service
