// What `modify`, `on` and `forbid` share: each is woven into the code of its target, so that a target
// with no hooks costs nothing.
#pragma once

#include <functional>
#include <utility>
#include <vector>

#include "compile/core/body.hpp"

namespace muster {

/// Lowers `inner` under a hook's names and `when`, once for each instance if it is an effect's.
Expr under_hook(Body& body, const Hook& hook, const std::vector<Expr>& arguments,
                const std::function<Expr()>& inner);
/// Runs the `on` handlers of an occasion.
Expr run_handlers(Body& body, Occasion occasion, const std::vector<Expr>& arguments);
/// Lets the `on roll` handlers of a routine change a roll.
Expr intercept_roll(Body& body, int routine, const std::vector<Expr>& arguments, Expr manner);
/// Names an effect's `self` and parameters.
void name_instance(Body& body, Sequence& sequence, EffectId effect, Expr instance);
/// A function of everything in scope, and its arguments.
std::pair<FunctionId, std::vector<Expr>> close_over(Body& body, const Node& node, unsigned capabilities);

}  // namespace muster
