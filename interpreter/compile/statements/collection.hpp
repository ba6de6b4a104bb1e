// The `orders` statement, and a bot's part in it.
#pragma once

#include <utility>
#include <vector>

#include "compile/core/body.hpp"
#include "grammar/ast/statements.hpp"

namespace muster {

Expr lower_collect(Body& body, ast::Collect node);
Expr lower_unseal(Body& body, ast::Unseal node);
Expr lower_give(Body& body, const Node& node);
/// The list of offers that the engine takes, and each order with its supplied arguments.
struct Offers {
  Expr list = nullptr;
  std::vector<std::pair<OrderId, std::vector<Expr>>> orders;
};
Offers lower_offers(Body& body, Sequence& sequence, ast::ListOf<ast::Call> calls);
OrderId resolve_order(Compilation& compilation, const Node& name);
/// Reports one that no `orders` statement seals.
OrderId resolve_sealed_order(Body& body, const Node& name);
/// Lets a bot that is asked a question give the orders that are offered beside it.
Expr bots_give_meanwhile(Body& body, Expr who, const Offers& offers);
/// Runs `inner` as a bot of that side: seeing what it sees, with no typed dice.
Expr as_bot(Body& body, Expr side, Expr inner);

}  // namespace muster
