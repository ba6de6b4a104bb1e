// Other settings for each game of a simulation, since a fault may hide behind one that is seldom chosen.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/engine.hpp"

namespace muster {

/// As "years=5": those that this game changes, of the settings that `base` leaves open.
std::vector<std::string> varied_settings(const Program& program, const GameSetup& base, std::uint64_t seed,
                                         std::uint64_t game);

/// Like `prepared`, but under those settings. Throws RuleError.
Engine varied_engine(const Engine& prepared, GameSetup base, std::uint64_t seed, std::uint64_t game);

}  // namespace muster
