// How a side stands, with nothing hidden. Only the critic is told this, and it is no part of the bot.
#pragma once

#include <span>
#include <vector>

#include "engine/standings.hpp"
#include "program/learning/policy.hpp"

namespace muster::learning {

struct Position {
  double over_best = 0;     ///< its score less the best rival's
  double over_average = 0;  ///< and less the rivals' mean
  bool contends = true;
  /// The magnitudes of all that it owns and scores, then of its rivals' mean, and then the bot's own view of
  /// its situation. Empty before the setup.
  std::vector<float> assets;
};

std::vector<Position> positions_of(State& state, const Policy& policy, const std::vector<Standing>& table,
                                   std::span<const SideId> sides);

}  // namespace muster::learning
