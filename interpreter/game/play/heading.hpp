// An opening as lines of text: the head of a transcript, and the first thing in a game file.
#pragma once

#include "game/play/config.hpp"

namespace muster::games {

/// Without `secrets` it leaves out the seed, and where the rules are kept.
std::string write_config(const GameConfig& config, bool secrets = true);

/// Adds one such line to an opening. False if it is not one.
bool read_config_line(std::string_view line, GameConfig& config);

}  // namespace muster::games
