// What the readers of an open roll are told of it, besides the dice.
#pragma once

#include <span>

#include "engine/state.hpp"

namespace muster {

/// Adds whose it is and what modifies it, as far as each reader could tell for himself. `function` made the
/// roll, with these arguments.
void attribute_roll(State& state, const Function& function, std::span<const Word> arguments, Roll& roll);

}  // namespace muster
