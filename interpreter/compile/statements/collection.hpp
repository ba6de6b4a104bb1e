// The `orders` and `carry out` statements.
#pragma once

#include <utility>
#include <vector>

#include "compile/core/body.hpp"
#include "grammar/ast/statements.hpp"

namespace muster {

Expr lower_collect(Body& body, ast::Collect node);
Expr lower_unseal(Body& body, ast::Unseal node);
/// The list of offers that the engine takes, and each order with its supplied arguments.
struct Offers {
  Expr list = nullptr;
  std::vector<std::pair<OrderId, std::vector<Expr>>> orders;
};
Offers lower_offers(Body& body, Sequence& sequence, ast::ListOf<ast::Call> calls);
OrderId resolve_order(Compilation& compilation, const Node& name);
/// Reports one that no `orders` statement seals.
OrderId resolve_sealed_order(Body& body, const Node& name);
/// `arguments` lists the giver and the parameters.
Expr run_order(Body& body, OrderId order, Expr arguments);
/// Runs the waiting orders of these kinds, in the order that they were given.
Expr run_orders(Body& body, const std::vector<OrderId>& orders, bool seals = false);

}  // namespace muster
