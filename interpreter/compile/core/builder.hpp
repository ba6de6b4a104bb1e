// Makes core nodes, folding constants as it goes. It checks nothing.
#pragma once

#include <string>
#include <vector>

#include "compile/core/compilation.hpp"

namespace muster {

class Builder {
 public:
  explicit Builder(Compilation& owner) : compilation(owner), program(owner.program), types(program.types) {}

  Expr make(Core core);
  Expr retyped(Expr expr, const Type* type);

  Expr constant(Word value, const Type* type) { return make({.type = type, .k = value}); }
  Expr number(Word value) { return constant(value, int_type); }
  Expr boolean(bool value) { return constant(value ? 1 : 0, bool_type); }
  Expr text(const std::string& value);
  Expr null() { return constant(none, types.of(Tag::null)); }
  Expr nothing() { return make({.shape = Shape::sequence, .type = nothing_type}); }
  /// Stands for what has been reported as wrong.
  Expr failure() { return constant(0, unknown_type); }

  Expr new_local(const Type* type, bool assignable = false);
  Expr assign(Expr local, Expr value);
  Expr sequence(std::vector<Expr> steps);
  Expr branch(Expr condition, Expr then, Expr otherwise, const Type* type);
  Expr when(Expr condition, Expr then, Expr otherwise = nullptr);
  int new_label() { return ++labels_; }
  Expr labelled(int label, Expr body);
  Expr exit(int label);
  Expr forever(Expr body);
  Expr each(Expr local, Expr list, Expr body, bool skips_removed = false);
  Expr search(Expr local, Expr body);
  Expr fork(Expr local, Expr list, Expr body, Forking forking);
  Expr leave(Expr result);

  Expr compare(Comparison comparison, Expr left, Expr right);
  Expr equals(Expr left, Expr right) { return compare(Comparison::equal, left, right); }
  Expr is_none(Expr value) { return equals(value, null()); }
  Expr is_some(Expr value) { return compare(Comparison::unequal, value, null()); }
  Expr both(Expr left, Expr right);
  Expr either(Expr left, Expr right);
  Expr negation(Expr operand);
  /// Does `report` only if someone will read it.
  Expr if_listening(Expr report) { return when(listening(), report); }
  Expr listening() { return make({.shape = Shape::listening, .type = bool_type}); }

  Expr instruction(Op op, const Type* type, std::vector<Expr> operands, Word k = 0, int target = 0);
  /// Op::add, subtract or multiply.
  Expr arithmetic(Op op, Expr left, Expr right);
  Expr divide(Expr left, Expr right, Rounding rounding);
  Expr item(Expr list, std::size_t index, const Type* type);
  Expr length(Expr list) { return instruction(Op::length, int_type, {list}); }
  Expr mark() { return instruction(Op::mark, int_type, {}); }
  Expr push(Expr value) { return instruction(Op::push, nothing_type, {value}); }
  Expr native(Native which, const Type* type, std::vector<Expr> arguments, Word k = 0);
  /// A native whose result is of no use.
  Expr perform(Native which, std::vector<Expr> arguments, Word k = 0);
  Expr list(std::vector<Expr> items, const Type* type = nullptr);
  Expr call(FunctionId function, std::vector<Expr> arguments);

  Expr as_text(Expr value);
  Expr joined(const std::vector<Expr>& pieces);
  Expr fail(const std::vector<Expr>& pieces) { return perform(Native::fail, {joined(pieces)}); }

  Compilation& compilation;
  Program& program;
  TypeTable& types;
  Span at;  ///< given to new nodes

 private:
  int locals_ = 0;
  int labels_ = 0;
};

/// A sequence in the making.
class Sequence {
 public:
  explicit Sequence(Builder& builder) : builder_(builder) {}

  void add(Expr step) { steps_.push_back(step); }
  /// Evaluates it here, and gives something that can be used any number of times.
  Expr bind(Expr value);
  Expr variable(Expr first_value, const Type* type = nullptr);
  [[nodiscard]] const std::vector<Expr>& steps() const { return steps_; }
  Expr finish(Expr result);
  Expr finish() { return finish(builder_.nothing()); }

 private:
  Expr declare(Expr value, const Type* type, bool assignable);

  Builder& builder_;
  std::vector<Expr> steps_;
};

/// The first list, then the second.
template <class Item = Expr>
std::vector<Item> followed_by(std::vector<Item> first, const std::vector<Item>& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

}  // namespace muster
