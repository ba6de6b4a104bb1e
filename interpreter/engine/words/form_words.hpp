// Orders and answers in the words that players write them in.
#pragma once

#include <span>
#include <string>

#include "engine/state.hpp"

namespace muster {

/// By the form's first fitting pattern, as `speaker` would put it. `values` has one word for each parameter.
std::string describe_form(State& state, const Form& form, std::span<const Word> context,
                          std::span<const Word> values, Viewer speaker);

/// The same, for telling to others.
MarkedText marked_form(State& state, const Form& form, std::span<const Word> context,
                       std::span<const Word> values, Viewer speaker);

}  // namespace muster
