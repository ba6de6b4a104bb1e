// Decimals and percentages, and how they become whole numbers again.
#pragma once

#include "compile/core/body.hpp"
#include "grammar/ast/expressions.hpp"

namespace muster {

Expr lower_decimal(Body& body, const Node& node);
Expr lower_percent(Body& body, ast::Percent node);
Expr lower_rounded(Body& body, ast::Rounded node);
/// `value * above / below`, rounded once.
Expr scaled(Body& body, Expr value, Expr above, Expr below, Rounding rounding, const Type* type);
/// Of two numbers, of which one at least is a decimal.
Expr decimal_product(Body& body, Expr left, Expr right);
/// Of any two numbers, to the nearest millionth.
Expr decimal_quotient(Body& body, Expr left, Expr right);

}  // namespace muster
