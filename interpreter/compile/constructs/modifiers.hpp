// A value's modifiers, in their fixed order. The same code, with each step written down, is `why`.
#pragma once

#include <vector>

#include "compile/core/body.hpp"

namespace muster {

/// How each step is written down, if it is.
enum class Explaining : std::uint8_t {
  no,
  in_full,    ///< "Winter: times 1/2"
  to_players  ///< "times 1/2 for Winter"
};

Expr apply_modifiers(Body& body, int routine, const std::vector<Expr>& arguments, Expr base,
                     Explaining explains = Explaining::no);

}  // namespace muster
