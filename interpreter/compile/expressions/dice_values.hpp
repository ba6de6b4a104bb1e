// Dice as values, before they are rolled.
#pragma once

#include "compile/core/body.hpp"
#include "grammar/ast/expressions.hpp"
#include "program/dice.hpp"

namespace muster {

Expr lower_dice(Body& body, const Node& node);
Expr lower_pool(Body& body, ast::Pool node);
Expr adjusted_dice(Body& body, Expr dice, Expr factor, Expr bonus);
Expr combined_dice(Body& body, Expr left, Expr right, bool subtracts, Span span);
/// Wargamers mean tens and units by `d66`, but rules have always got one die by it.
void warn_of_d66(Compilation& compilation, const Dice& dice, Span span);

}  // namespace muster
