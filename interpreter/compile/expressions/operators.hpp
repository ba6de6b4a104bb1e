// Arithmetic, which also serves dice, costs, text, lists and bags.
#pragma once

#include <string>

#include "compile/core/body.hpp"
#include "grammar/ast/expressions.hpp"

namespace muster {

Expr lower_negative(Body& body, ast::Unary node);
Expr lower_operator(Body& body, ast::Binary node, const Type* expected);
Expr lower_division(Body& body, ast::Division node, const Type* expected);
Expr add(Body& body, Expr left, Expr right, Span span);
Expr subtract(Body& body, Expr left, Expr right, Span span);
Expr multiply(Body& body, Expr left, Expr right, Span span);
Expr divide(Body& body, Expr left, Expr right, Rounding rounding, Span span);
/// The lesser or greater of two numbers.
Expr extreme(Body& body, Comparison better, Expr left, Expr right);
/// What to expect on the right of + or - with this on the left.
const Type* addend_type(const Type* left);
Rounding rounding_called(const std::string& word);

}  // namespace muster
