#include "grammar/ast/expressions.hpp"

#include "grammar/ast/types.hpp"
#include "grammar/tree.hpp"

namespace muster::ast {

bool is_type(const Node& node) {
  using enum Syntax;
  return ViewOf<named_type, range_type, optional_type, list_type, bag_type, map_type>::fits(node);
}

bool is_expression(const Node& node) {
  using enum Syntax;
  return is_action(node) || ViewOf<number, decimal, percent, rounded, dice, pool, text, piece, name, list,
                                   pair, unary, binary, divide, range, conditional, amount, field,
                                   optional_field, index, call, query, generator, key, path>::fits(node);
}

bool is_action(const Node& node) {
  return ViewOf<Syntax::roll, Syntax::draw, Syntax::ask, Syntax::create>::fits(node);
}

const Node* leading_name(const Node& expression) {
  if (expression.is(Syntax::name)) return &expression;
  return children_of(expression).empty() ? nullptr : leading_name(children_of(expression).front());
}

const std::string& plain_text(const Node& node) {
  if (!node.is(Syntax::text) || Text{node}.segments().empty()) return node.text;
  const Node& first = Text{node}.segments().front();
  return first.text;
}

NodeList arguments_of(const Node& node) {
  struct Invocation : View {
    using View::positional;
  };
  return Invocation{node}.positional();
}

const Node* sole_argument(const Node& node, std::string_view function) {
  const std::optional call = as<Call>(node);
  return call && call->name() == function && call->arguments().size() == 1 ? &call->argument(0) : nullptr;
}

Node Comprehension::unfiltered() const {
  Node copy = node();
  std::erase_if(children_of(copy),
                [](const Node& each) { return each.is(Syntax::clause) && each.text == "where"; });
  return copy;
}

}  // namespace muster::ast
