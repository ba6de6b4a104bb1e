// Taking turns: what `orders … in turn` and `for … in turn until …` share.
#pragma once

#include <functional>

#include "compile/core/body.hpp"
#include "grammar/ast/statements.hpp"

namespace muster {

/// One item's go. It counts as a pass unless it is taken.
struct Go {
  Body& body;
  Expr item;
  Expr passed;  ///< a variable
  int exit;     ///< ends the rota

  /// It is still a pass if `action` collects orders and none is carried out, or if that sets `passed`.
  [[nodiscard]] Expr take(const std::function<Expr()>& action) const;
};

/// False of a thing that has been removed or knocked out.
Expr is_in_play(Body& body, Expr item);
Expr lower_rota(Body& body, ast::Rota node, Expr items, const std::function<Expr(const Go&)>& each);
/// The statement `pass`; null outside a loop that goes in turn.
Expr lower_pass(Body& body);

}  // namespace muster
