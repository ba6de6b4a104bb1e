// A value's modifiers, in their fixed order. The same code, with each step written down, is `why`.
#pragma once

#include <vector>

#include "compile/core/body.hpp"

namespace muster {

Expr apply_modifiers(Body& body, int routine, const std::vector<Expr>& arguments, Expr base, bool explains);

}  // namespace muster
