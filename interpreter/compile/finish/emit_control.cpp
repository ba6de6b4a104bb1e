// Branches, loops, and conditions as jumps.
#include <algorithm>
#include <array>
#include <utility>

#include "compile/finish/function_emitter.hpp"
#include "compile/finish/peephole.hpp"

namespace muster {
namespace {

Comparison opposite(Comparison comparison) {
  using enum Comparison;
  constexpr std::array opposites{unequal, equal, at_least, greater, at_most, less};
  return opposites[static_cast<std::size_t>(comparison)];
}

Comparison mirrored(Comparison comparison) {
  using enum Comparison;
  constexpr std::array mirrors{equal, unequal, greater, at_least, less, at_most};
  return mirrors[static_cast<std::size_t>(comparison)];
}

}  // namespace

bool Emitter::does_nothing(Expr expr) {
  return expr->is(Shape::sequence) && std::all_of(expr->parts.begin(), expr->parts.end(), does_nothing);
}

void Emitter::emit_branch(Expr condition, Expr then, Expr otherwise, int destination) {
  if (condition->is(Shape::constant)) return into(condition->k != 0 ? then : otherwise, destination);
  if (then->is(Shape::exit) && does_nothing(otherwise)) {
    Jumps leaving;
    test(condition, true, leaving);
    Jumps& exits = here().exits[then->k];
    exits.insert(exits.end(), leaving.begin(), leaving.end());
    return;
  }
  Jumps failed;
  test(condition, false, failed);
  into(then, destination);
  const Jumps done = does_nothing(otherwise) || always_leaves(then) ? Jumps() : Jumps{emit(Op::jump)};
  land(failed);
  into(otherwise, destination);
  land(done);
}

void Emitter::emit_truth(Expr condition, int destination) {
  const Core yes{.type = bool_type, .k = 1};
  const Core no{.type = bool_type, .k = 0};
  emit_branch(condition, &yes, &no, destination);
}

void Emitter::emit_forever(Expr loop) {
  const std::size_t start = out_.code.size();
  into((*loop)[0], nowhere_register);
  aim(emit(Op::repeat, 0, 0, 0, steps_for(out_.code.size() - start)), start);
}

void Emitter::emit_each(Expr loop) {
  const int cursor = fresh();
  const int end = fresh();
  const int item = here().register_of(loop->k) = fresh();
  const std::size_t enter = emit(Op::iterate, cursor, operand((*loop)[0]));
  into((*loop)[1], nowhere_register);
  land({enter});
  out_.code[enter].k = static_cast<std::int32_t>(steps_for(out_.code.size() - enter));
  aim(emit(loop->m != 0 ? Op::next_thing : Op::next, item, cursor, end, loop->m), enter + 1);
  fuse_loop(out_, enter);
}

void Emitter::emit_search(Expr loop) {
  const int place = here().register_of(loop->k) = fresh();
  const std::size_t enter = emit(Op::jump);
  into((*loop)[0], nowhere_register);
  land({enter});
  aim(emit(Op::next_place, place, 0, 0, steps_for(out_.code.size() - enter)), enter + 1);
  fuse_loop(out_, enter);
}

void Emitter::emit_fork(Expr loop) {
  const int item = here().register_of(loop->k) = fresh();
  const std::size_t fork = emit(Op::fork, item, operand((*loop)[0]), 0, loop->m);
  into((*loop)[1], nowhere_register);
  emit(Op::stop);
  land({fork});
}

void Emitter::emit_leave(Expr result) {
  if (activations_.size() == 1) return void(emit(Op::leave, operand(result)));
  into(result, here().result);
  here().returns.push_back(emit(Op::jump));
}

bool Emitter::is_public_thing(Expr expr) const {
  return expr->is(Tag::thing) && !compilation_.program.kinds[expr->type->kind()].hidden;
}

/// Jumps if the condition is `wanted`, and otherwise falls through.
void Emitter::test(Expr condition, bool wanted, Jumps& jumps) {
  condition = bare(condition);
  const Temporaries temporaries(*this);
  if (condition->span.file != 0) span_ = condition->span;
  if (condition->is(Shape::negation)) return test((*condition)[0], !wanted, jumps);
  if (condition->is(Shape::sequence) && !condition->parts.empty())
    return test(all_but_last(condition), wanted, jumps);
  if (condition->is(Shape::compare)) return test_comparison(condition, wanted, jumps);
  if (condition->is(Shape::constant)) {
    if ((condition->k != 0) == wanted) jumps.push_back(emit(Op::jump));
  } else if (condition->is(Shape::both) || condition->is(Shape::either)) {
    const bool decisive = condition->is(Shape::either);
    Jumps decided;
    test((*condition)[0], decisive, decisive == wanted ? jumps : decided);
    test((*condition)[1], wanted, jumps);
    land(decided);
  } else if (condition->is(Shape::listening)) {
    jumps.push_back(emit(wanted ? Op::if_listening : Op::if_quiet));
  } else if (condition->is(Native::exists) && is_public_thing((*condition)[0])) {
    jumps.push_back(emit(wanted ? Op::if_exists : Op::if_missing, operand((*condition)[0])));
  } else if (condition->is(Shape::call) && can_inline(condition) &&
             !has_return(compilation_.drafts()[condition->callee()].body)) {
    test(enter_inlined(condition, nowhere_register), wanted, jumps);
    activations_.pop_back();
  } else {
    jumps.push_back(emit(wanted ? Op::if_unequal_k : Op::if_equal_k, operand(condition)));
  }
}

void Emitter::test_comparison(Expr condition, bool wanted, Jumps& jumps) {
  using enum Comparison;
  auto comparison = static_cast<Comparison>(condition->m);
  if (!wanted) comparison = opposite(comparison);
  Expr left = bare((*condition)[0]);
  Expr right = bare((*condition)[1]);
  if (left->is(Shape::constant) || (left->is(Shape::local) && right->is(Op::get_field))) {
    std::swap(left, right);
    comparison = mirrored(comparison);
  }
  const bool is_a_none_test = is_equality(comparison) && right->is_constant(none);
  const bool is_of_a_field =
      left->is(Op::get_field) &&
      (is_a_none_test || is_small_constant(right) || (is_equality(comparison) && right->is(Shape::local)));
  const int a = operand(is_of_a_field ? (*left)[0] : left);
  if (is_of_a_field && left->span.file != 0) span_ = left->span;
  const auto jump = [&](Op plain, Op of_a_field, int b, Word k) {
    jumps.push_back(is_of_a_field ? emit(of_a_field, a, b, static_cast<int>(left->k), k)
                                  : emit(plain, a, b, 0, k));
  };
  if (is_a_none_test) {
    comparison == equal ? jump(Op::if_none, Op::if_field_none, 0, 0)
                        : jump(Op::if_some, Op::if_field_some, 0, 0);
  } else if (is_small_constant(right)) {
    constexpr std::array ops{Op::if_equal_k, Op::if_unequal_k,  Op::if_less_k,
                             Op::if_less_k,  Op::if_at_least_k, Op::if_at_least_k};
    constexpr std::array field_ops{Op::if_field_equal_k, Op::if_field_unequal_k,  Op::if_field_less_k,
                                   Op::if_field_less_k,  Op::if_field_at_least_k, Op::if_field_at_least_k};
    const auto which = static_cast<std::size_t>(comparison);
    jump(ops[which], field_ops[which], 0,
         right->k + (comparison == at_most || comparison == greater ? 1 : 0));
  } else if (is_equality(comparison)) {
    const int b = operand(right);
    comparison == equal ? jump(Op::if_equal, Op::if_field_equal, b, 0)
                        : jump(Op::if_unequal, Op::if_field_unequal, b, 0);
  } else {
    const int b = operand(right);
    const Op op = comparison == less || comparison == greater ? Op::if_less : Op::if_at_most;
    jumps.push_back(comparison == less || comparison == at_most ? emit(op, a, b) : emit(op, b, a));
  }
}

}  // namespace muster
