// Whether an author's example would read as its order or answer, outside any game.
#pragma once

#include <string>
#include <string_view>

#include "engine/state.hpp"

namespace muster {

/// Why the line is not that order or answer; empty if it is. Any words may name a thing that is made in play.
std::string fault_in_example(State& state, const Form& form, std::string_view line);

}  // namespace muster
