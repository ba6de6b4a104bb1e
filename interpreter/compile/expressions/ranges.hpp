// Ranges of numbers, enum members or dates.
#pragma once

#include "compile/core/body.hpp"
#include "grammar/ast/expressions.hpp"

namespace muster {

/// Both ends, of one type.
struct Ends {
  Expr low = nullptr;
  Expr high = nullptr;
};
Ends lower_ends(Body& body, ast::Range node, const Type* expected);
/// A range of an enum goes round, so that `November..March` is the winter.
Expr list_between(Body& body, Ends ends);
/// Either end may be open.
Expr is_within(Body& body, Expr value, ast::Range node);

}  // namespace muster
