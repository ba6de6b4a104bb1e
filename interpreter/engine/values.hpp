// Comparing and measuring values that may hold others.
#pragma once

#include <cstddef>

#include "engine/state.hpp"

namespace muster {

/// Deep equality.
bool same_value(const State& state, Word a, Word b, const Type* type);

/// The words in a value and in all that it holds, counted only until they pass limits::items.
std::size_t whole_size(const State& state, Word value, const Type* type);

/// -1, 0 or 1. Letter case and accents are passed over, figures go by their value, and none comes first.
int compare_alphabetically(State& state, Word a, Word b);

}  // namespace muster
