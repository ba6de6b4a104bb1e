// Numbers that can be worked out from the text alone, as those in a type must be.
#pragma once

#include <optional>

#include "compile/core/compilation.hpp"

namespace muster {

/// Of digits, of a value that is such a number and has no modifiers, or of their sums and products.
std::optional<Word> fixed_number(Compilation& compilation, const Node& node);

}  // namespace muster
