// A game's configuration as lines of text: the head of a transcript, and the first thing in a game file.
#pragma once

#include "game/play/config.hpp"

namespace muster::games {

/// Without `secrets` it leaves out the seed, and where the rules are kept.
std::string write_config(const GameConfig& config, bool secrets = true);

/// The line that says how a game keys its dice and numbers its things.
std::string format_line(int format1_until);

/// What a heading with no lines means. Format 1 had no `format` line, so one that lacks it is in format 1.
GameConfig config_before_heading();

/// Adds one such line to a configuration. False if it is not one.
bool read_config_line(std::string_view line, GameConfig& config);

}  // namespace muster::games
