#include "compile/expressions/decimals.hpp"

#include <fmt/core.h>

#include "compile/core/typing.hpp"
#include "compile/expressions/expressions.hpp"
#include "compile/expressions/operators.hpp"
#include "compile/statements/payments.hpp"
#include "program/decimal.hpp"

namespace muster {
namespace {

Expr lower_share(Body& body, ast::Percent node) {
  constexpr Word hundred = 100;
  const Expr number = lower_as(body, node.number(), decimal_type);
  if (number->is(Shape::constant) && number->k % hundred == 0)
    return body.constant(number->k / hundred, decimal_type);
  return scaled(body, number, body.number(1), body.number(hundred), Rounding::nearest, decimal_type);
}

Expr made_whole(Body& body, Expr value, Rounding rounding, Span span) {
  if (value->is(Tag::decimal)) return body.divide(value, body.number(decimal_one), rounding);
  if (value->is(Tag::integer) || value->failed()) return value;
  return body.error(span, fmt::format("{} cannot be rounded", a_value_of(body.program, value->type)));
}

/// Resources are whole, so a share of a cost is rounded amount by amount.
Expr rounded_product(Body& body, Expr left, Expr right, Rounding rounding, Span span) {
  Sequence sequence(body);
  if (left->is(Tag::decimal) && right->is(Tag::cost)) left = std::exchange(right, sequence.bind(left));
  if (!left->is(Tag::cost) || !right->is(Tag::decimal))
    return made_whole(body, multiply(body, left, right, span), rounding, span);
  std::vector<Expr> amounts = amounts_of(body, sequence, left);
  const Expr share = sequence.bind(right);
  for (Expr& amount : amounts) {
    if (!amount->is_constant(0))
      amount = scaled(body, amount, share, body.number(decimal_one), rounding, int_type);
  }
  return sequence.finish(make_cost(body, std::move(amounts)));
}

}  // namespace

Expr lower_decimal(Body& body, const Node& node) {
  if (const std::optional<Word> value = parse_decimal(node.text)) return body.constant(*value, decimal_type);
  return body.error(node.span, "this decimal has too many figures",
                    fmt::format("It may have 12 before the point, and {} after it.", decimal_places));
}

Expr lower_percent(Body& body, ast::Percent node) {
  const Expr share = lower_share(body, node);
  return node.whole() == nullptr ? share
                                 : multiply(body, share, lower_present(body, *node.whole()), node.span());
}

Expr lower_rounded(Body& body, ast::Rounded node) {
  const Rounding rounding = rounding_called(node.rounding());
  if (const std::optional percent = ast::as<ast::Percent>(node.operand());
      percent && percent->whole() != nullptr) {
    const Expr share = lower_share(body, *percent);
    return rounded_product(body, share, lower_present(body, *percent->whole()), rounding, node.span());
  }
  if (const std::optional product = ast::as<ast::Binary>(node.operand()); product && product->op() == "*") {
    const Expr left = lower_present(body, product->left(), decimal_type);
    return rounded_product(body, left, lower_present(body, product->right(), decimal_type), rounding,
                           node.span());
  }
  return made_whole(body, lower_present(body, node.operand(), decimal_type), rounding, node.span());
}

Expr scaled(Body& body, Expr value, Expr above, Expr below, Rounding rounding, const Type* type) {
  return body.native(Native::scale, type, {value, above, below}, static_cast<Word>(rounding));
}

Expr decimal_product(Body& body, Expr left, Expr right) {
  if (left->is(Tag::integer) || right->is(Tag::integer))
    return body.retyped(body.arithmetic(Op::multiply, left, right), decimal_type);
  return scaled(body, left, right, body.number(decimal_one), Rounding::nearest, decimal_type);
}

Expr decimal_quotient(Body& body, Expr left, Expr right) {
  return scaled(body, as_decimal(body, left), body.number(right->is(Tag::decimal) ? decimal_one : 1), right,
                Rounding::nearest, decimal_type);
}

}  // namespace muster
