#include "compile/core/core.hpp"

#include <algorithm>

namespace muster {

bool always_leaves(Expr expr) {
  switch (expr->shape) {
    case Shape::exit:
    case Shape::leave:
    case Shape::forever: return true;
    case Shape::native: return expr->is(Native::fail);
    case Shape::sequence: return std::any_of(expr->parts.begin(), expr->parts.end(), always_leaves);
    case Shape::branch: return always_leaves((*expr)[1]) && always_leaves((*expr)[2]);
    case Shape::labelled: {
      bool exits = false;
      walk(expr, [&](Expr part) { exits = exits || (part->is(Shape::exit) && part->k == expr->k); });
      return !exits && always_leaves((*expr)[0]);
    }
    default: return false;
  }
}

bool same_core(Expr a, Expr b) {
  if (a->is(Shape::narrowed)) return same_core((*a)[0], b);
  if (b->is(Shape::narrowed)) return same_core(a, (*b)[0]);
  return a->shape == b->shape && a->k == b->k && a->m == b->m &&
         std::equal(a->parts.begin(), a->parts.end(), b->parts.begin(), b->parts.end(), same_core);
}

}  // namespace muster
