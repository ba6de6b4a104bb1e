// The core language: a small, typed expression tree to which every rule is lowered. Tables, queries,
// orders and modifiers are gone by this point; what is left maps directly onto the instructions.
//
// Nodes are immutable and may be shared, but a node that is used twice is evaluated twice.
#pragma once

#include <vector>

#include "program/bytecode.hpp"

namespace muster {

struct Core;
using Expr = const Core*;

enum class Shape : std::uint8_t {
  constant,  ///< k
  local,     ///< k; m is 1 if it may be assigned
  declare,   ///< local k, until the end of the enclosing sequence: value
  assign,    ///< local k: value
  sequence,  ///< step...; its value is the last one's
  branch,    ///< condition, then, else
  labelled,  ///< body, which `exit` k leaves
  exit,      ///< label k
  forever,   ///< body
  each,      ///< local k: list, body; m is 1 to skip what was removed
  search,    ///< local k: body, for each place that the open search offers
  fork,      ///< local k: list, body; m is a Forking
  leave,     ///< the function's result
  compare,   ///< left, right; m is a Comparison
  both,      ///< left, right
  either,    ///< left, right
  negation,  ///< operand
  listening,
  instruction,  ///< Op m with constant k and `target`: operand...
  native,       ///< Native m with constant k: argument...
  call,         ///< function k: argument...
  narrowed,     ///< the value as declared, and as tested; only the second is evaluated
  disclosed,    ///< operand, which the check for leaks passes over
};

enum class Comparison : std::uint8_t { equal, unequal, less, at_most, greater, at_least };

constexpr bool is_equality(Comparison comparison) {
  return comparison == Comparison::equal || comparison == Comparison::unequal;
}

struct Core {
  Shape shape = Shape::constant;
  const Type* type = nullptr;
  std::vector<Expr> parts;
  Word k = 0;
  int m = 0;
  int target = 0;
  Span span;
  int height = 0;          ///< bounded, so that every pass may recurse
  bool has_calls = false;  ///< in it or below it
  std::size_t size = 1;    ///< how many nodes `walk` visits; bounded too

  [[nodiscard]] Expr operator[](std::size_t index) const { return parts[index]; }
  [[nodiscard]] bool is(Shape other) const { return shape == other; }
  [[nodiscard]] bool is(Tag tag) const { return type->is(tag); }
  /// Of a call.
  [[nodiscard]] FunctionId callee() const { return FunctionId(k); }
  [[nodiscard]] bool is(Op op) const { return shape == Shape::instruction && m == static_cast<int>(op); }
  [[nodiscard]] bool is(Native native) const {
    return shape == Shape::native && m == static_cast<int>(native);
  }
  [[nodiscard]] bool is_constant(Word value) const { return shape == Shape::constant && k == value; }
  /// Whether a mistake in it was already reported.
  [[nodiscard]] bool failed() const { return type->is(Tag::unknown); }
};

/// Whether control never reaches the end of it.
bool always_leaves(Expr expr);

/// Whether two are written alike, and so are equal if pure.
bool same_core(Expr a, Expr b);

/// Calls `visit` on a node and all below it.
template <class Visit>
void walk(Expr expr, const Visit& visit) {
  visit(expr);
  if (expr->is(Shape::narrowed)) return walk((*expr)[1], visit);
  for (const Expr part : expr->parts) walk(part, visit);
}

}  // namespace muster
