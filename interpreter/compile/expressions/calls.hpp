// Calls and their arguments; rolling, asking and creating.
#pragma once

#include <functional>
#include <vector>

#include "compile/core/body.hpp"
#include "grammar/ast/expressions.hpp"

namespace muster {

Expr lower_call(Body& body, ast::Call node, const Type* expected);
/// A record whose null values take their defaults.
Expr complete_record(Body& body, int record, std::vector<Expr> values, Span span);
/// The routine that a name means here, or absent.
int find_routine(Body& body, const Node& name);
Expr call_routine(Body& body, int routine, const Node& node);
/// One value for each parameter, after `context`, from positional and named arguments and fallbacks.
std::vector<Expr> lower_arguments(Body& body, Sequence& sequence, const Node& call,
                                  const std::vector<Parameter>& parameters, std::vector<Expr> context = {},
                                  const std::vector<Expr>& last = {});
Expr manner_of(Body& body, ast::Roll node);
Expr lower_roll(Body& body, ast::Roll node);
/// Rolls what a node gives, if it gives dice or is rolled itself.
Expr roll_source(Body& body, const Node& node, Expr manner);
Expr lower_ask(Body& body, const Node& node, const std::vector<Expr>& last = {});
Expr lower_create(Body& body, ast::Create node);
/// Gives a new thing's fields the values of these pairs, and the rest their defaults.
void fill_fields(Body& body, Sequence& sequence, const Node& node, KindId kind, ast::ListOf<ast::Pair> pairs,
                 const std::function<Expr()>& make);

}  // namespace muster
