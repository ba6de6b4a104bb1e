// Reading a line of answers at the desk, as service/umpire/desk.hpp describes it.
#pragma once

#include <string>
#include <vector>

#include "game/play/session.hpp"

namespace muster::service {

/// The inputs that the line stands for, all of which the game will take in turn. Throws if any is refused.
std::vector<Input> read_round(Session& session, const std::string& line);

/// The same, but if that is refused, answers for sides that are not being asked are passed over.
std::vector<Input> read_round_for_all(Session& session, const std::string& line);

/// Whole lines that carry the last answer of `typed` on by a word.
std::vector<std::string> complete_round(Session& session, const std::string& typed);

}  // namespace muster::service
