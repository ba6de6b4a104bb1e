// A line of answers at the desk. Each may start with whose it is, as a side, a player or a request's id,
// and commas part them: "Ann 3, Bob 0". The name can be left out when only one speaker is awaited.
#pragma once

#include <string>
#include <vector>

#include "game/play/session.hpp"

namespace muster {

/// The inputs that the line stands for, all of which the game will take in turn. Throws if any is refused.
std::vector<Input> read_round(Session& session, const std::string& line);

/// Whole lines that carry the last answer of `typed` on by a word.
std::vector<std::string> complete_round(Session& session, const std::string& typed);

}  // namespace muster
