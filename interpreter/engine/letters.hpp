// Letters between sides.
#pragma once

#include <string>

#include "engine/state.hpp"

namespace muster {

/// It arrives after `turns`, or never if that is none. Its sender is told only that it has gone.
void post_letter(State& state, SideId sender, SideId receiver, std::string words, Word turns);
/// Hands over those that are due.
void deliver_letters(State& state);

}  // namespace muster
