#include "compile/expressions/ranges.hpp"

#include "compile/core/typing.hpp"
#include "compile/expressions/conditions.hpp"
#include "compile/expressions/expressions.hpp"

namespace muster {

Ends lower_ends(Body& body, ast::Range node, const Type* expected) {
  const Expr low = lower_present(body, *node.low(), expected);
  const Type* type = low->is(Tag::enumeration) || low->is(Tag::date) ? low->type : int_type;
  return {convert(body, low, type, node.low()->span), lower_as(body, *node.high(), type)};
}

Expr list_between(Body& body, Ends ends) {
  const Type* type = body.types.list_of(ends.low->type);
  const auto between = [&](Expr low, Expr high) { return body.native(Native::range, type, {low, high}); };
  if (!ends.low->is(Tag::enumeration)) return between(ends.low, ends.high);
  Sequence sequence(body);
  const Expr low = sequence.bind(ends.low);
  const Expr high = sequence.bind(ends.high);
  const Expr last = body.number(std::ssize(body.program.enumerations[low->type->index].members) - 1);
  return sequence.finish(body.branch(
      body.compare(Comparison::at_most, low, high), between(low, high),
      body.native(Native::concatenate, type, {between(low, last), between(body.number(0), high)}), type));
}

Expr is_within(Body& body, Expr value, ast::Range node) {
  Sequence sequence(body);
  const bool is_counted = value->is(Tag::enumeration) || value->is(Tag::date) || value->is(Tag::decimal);
  const Type* type = is_counted ? body.types.required(value->type) : int_type;
  value = sequence.bind(convert(body, value, type, value->span));
  if (value->is(Tag::enumeration) && node.is_closed()) {
    const Expr low = lower_as(body, *node.low(), type);
    return sequence.finish(
        is_member(body, value, list_between(body, {low, lower_as(body, *node.high(), type)}), node.span()));
  }
  Expr test = body.boolean(true);
  for (const auto& [end, comparison] :
       {std::pair(node.low(), Comparison::at_least), std::pair(node.high(), Comparison::at_most)}) {
    if (end != nullptr) test = body.both(test, body.compare(comparison, value, lower_as(body, *end, type)));
  }
  return sequence.finish(test);
}

}  // namespace muster
