// Values, orders and answers as the text that players read and write.
#pragma once

#include <span>
#include <string>

#include "engine/state.hpp"

namespace muster {

std::string name_of(State& state, Word thing);

/// "4 Blades and 2 Psiloi". Things that the viewer cannot see are left out of lists, or are "something
/// unseen".
std::string describe(State& state, Word value, const Type* type, Viewer viewer);

/// An order or answer in the words of its first pattern. `values` has one word for each parameter.
std::string describe_form(State& state, const Form& form, std::span<const Word> context,
                          std::span<const Word> values);

/// "Year 2, Spring", or "Setup".
std::string date_of(State& state);

/// Deep equality.
bool same_value(const State& state, Word a, Word b, const Type* type);

}  // namespace muster
