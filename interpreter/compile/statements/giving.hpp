// Orders that nobody writes: those of bots and of defaults.
#pragma once

#include "compile/statements/collection.hpp"

namespace muster {

Expr lower_give(Body& body, const Node& node);
/// Lets each bot among the sides add to the open collection.
Expr bots_give_orders(Body& body, Expr sides, const Offers& offers, bool is_meanwhile = false);
/// Lets a bot that is asked a question give the orders that are offered beside it.
Expr bots_give_meanwhile(Body& body, Expr who, const Offers& offers);
/// Runs `inner` as a bot of that side: seeing what it sees, with no typed dice.
Expr as_bot(Body& body, Expr side, Expr inner);

}  // namespace muster
