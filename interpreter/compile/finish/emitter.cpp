#include "compile/finish/emitter.hpp"

#include <array>
#include <bit>
#include <limits>
#include <set>
#include <span>
#include <utility>

#include "compile/finish/function_emitter.hpp"
#include "compile/finish/peephole.hpp"
#include "program/dice.hpp"
#include "program/idioms.hpp"

namespace muster {

void Emitter::emit_whole() {
  emit(Op::leave, operand(compilation_.drafts()[activations_.front().function].body));
  thread_jumps(out_.code);
  choose_handlers(out_.code);
  if (out_.registers > std::numeric_limits<std::uint16_t>::max())
    compilation_.error(out_.span, out_.name + " has too many names and values at once",
                       "Split it into smaller parts.");
}

std::size_t Emitter::emit(Op op, int a, int b, int c, Word k, Word target) {
  const auto narrow = [](int index) { return static_cast<std::uint16_t>(index); };
  out_.code.push_back({.op = op,
                       .a = narrow(a),
                       .b = narrow(b),
                       .c = narrow(c),
                       .k = static_cast<std::int32_t>(k),
                       .target = static_cast<std::int32_t>(target)});
  out_.spans.push_back(span_);
  compilation_.spend(2 * (sizeof(Instruction) + sizeof(Span)), span_);
  return out_.code.size() - 1;
}

/// Without what only the checker needs, and with the constant for a call of a value that is one.
Expr Emitter::bare(Expr expr) {
  while (expr->is(Shape::narrowed) || expr->is(Shape::disclosed)) expr = expr->parts.back();
  if (!expr->is(Shape::call) || !expr->parts.empty()) return expr;
  const Expr body = compilation_.drafts()[expr->callee()].body;
  return body->is(Shape::constant) ? body : expr;
}

/// A register that holds the value.
int Emitter::operand(Expr expr) {
  expr = bare(expr);
  if (expr->is(Shape::local)) return here().register_of(expr->k);
  return into_fresh(expr);
}

/// Nothing else reads a new register, so a result may be worked up in it.
int Emitter::into_fresh(Expr expr) {
  const int destination = unread_ = fresh();
  into(expr, destination);
  return destination;
}

/// Writes `destination` only as its last act, so that it may be a variable that the expression reads.
void Emitter::into(Expr expr, int destination) {
  const bool is_unread =
      std::exchange(unread_, nowhere_register) == destination && destination != nowhere_register;
  expr = bare(expr);
  const Temporaries temporaries(*this);
  if (expr->span.file != 0) span_ = expr->span;
  switch (expr->shape) {
    case Shape::constant:
      if (destination != nowhere_register) emit(Op::constant, destination, 0, 0, expr->k, expr->k >> 32);
      break;
    case Shape::local:
      if (destination != nowhere_register && destination != operand(expr))
        emit(Op::move, destination, operand(expr));
      break;
    case Shape::assign: into((*expr)[0], here().register_of(expr->k)); break;
    case Shape::sequence: emit_sequence(expr, destination, is_unread); break;
    case Shape::branch: emit_branch((*expr)[0], (*expr)[1], (*expr)[2], destination); break;
    case Shape::labelled:
      into((*expr)[0], nowhere_register);
      land(std::exchange(here().exits[expr->k], {}));
      break;
    case Shape::exit: here().exits[expr->k].push_back(emit(Op::jump)); break;
    case Shape::forever: emit_forever(expr); break;
    case Shape::each: emit_each(expr); break;
    case Shape::search: emit_search(expr); break;
    case Shape::fork: emit_fork(expr); break;
    case Shape::leave: emit_leave((*expr)[0]); break;
    case Shape::instruction: emit_instruction(expr, destination); break;
    case Shape::native:
    case Shape::call: emit_call(expr, destination, is_unread); break;
    case Shape::declare: break;  // only in a sequence
    default: emit_truth(expr, or_fresh(destination));
  }
}

/// If its value is a local of its own, that lives in the destination from the start, where it can.
void Emitter::emit_sequence(Expr sequence, int destination, bool is_unread) {
  if (sequence->parts.empty()) return;
  const Expr last = bare(sequence->parts.back());
  const bool gives_a_local = last->is(Shape::local);
  all_but_last(sequence, is_unread && gives_a_local ? last : nullptr, destination);
  if (is_unread && !gives_a_local) unread_ = destination;
  into(last, destination);
}

/// Emits a sequence's steps, and gives its last one. If it declares `result`, that goes in `destination`.
Expr Emitter::all_but_last(Expr sequence, Expr result, int destination) {
  for (const Expr step : std::span(sequence->parts).first(sequence->parts.size() - 1)) {
    if (!step->is(Shape::declare)) {
      into(step, nowhere_register);
      continue;
    }
    const int local = unread_ = result != nullptr && step->k == result->k ? destination : fresh();
    into((*step)[0], local);
    here().register_of(step->k) = local;
  }
  return sequence->parts.back();
}

/// Arithmetic with a constant on the right, where there is an instruction for it.
bool Emitter::emit_with_constant(Expr expr, int destination) {
  if (expr->parts.size() != 2 || !is_small_constant(bare((*expr)[1]))) return false;
  const Word k = bare((*expr)[1])->k;
  const bool halves = expr->is(Op::divide) && expr->k == static_cast<Word>(Rounding::down) && k > 0 &&
                      std::has_single_bit(static_cast<std::uint64_t>(k));
  if (!halves && !expr->is(Op::add) && !expr->is(Op::subtract) && !expr->is(Op::multiply)) return false;
  const int left = operand((*expr)[0]);
  if (halves) {
    emit(Op::shift_k, destination, left, 0, std::countr_zero(static_cast<std::uint64_t>(k)));
  } else {
    emit(expr->is(Op::multiply) ? Op::multiply_k : Op::add_k, destination, left, 0,
         expr->is(Op::subtract) ? -k : k);
  }
  return true;
}

bool Emitter::emit_constant_roll(Expr roll, int destination) {
  const Expr dice = bare((*roll)[0]);
  const Expr manner = bare((*roll)[1]);
  if (!dice->is(Shape::constant) || !is_packed_plain(dice->k) || !manner->is(Shape::constant)) return false;
  emit(Op::roll_k, destination, 0, static_cast<int>(manner->k), dice->k, dice->k >> 32);
  return true;
}

void Emitter::emit_instruction(Expr expr, int destination) {
  if ((expr->is(Op::add) || expr->is(Op::multiply)) && is_small_constant(bare((*expr)[0])) &&
      !bare((*expr)[1])->is(Shape::constant)) {
    Core swapped = *expr;
    std::swap(swapped.parts[0], swapped.parts[1]);
    return emit_instruction(&swapped, destination);
  }
  std::array<int, 3> registers{};
  std::size_t count = 0;
  if (info_of(static_cast<Op>(expr->m)).writes) registers[count++] = or_fresh(destination);
  if (expr->is(Op::roll) && emit_constant_roll(expr, registers[0])) return;
  if (emit_with_constant(expr, registers[0])) return;
  for (const Expr part : expr->parts) registers[count++] = operand(part);
  emit(static_cast<Op>(expr->m), registers[0], registers[1], registers[2], expr->k, expr->target);
}

void emit_functions(Compilation& compilation) {
  const Drafts& drafts = compilation.drafts();
  std::set<FunctionId> unwanted;
  for (const Scenario& scenario : compilation.program.scenarios) {
    if (!compilation.options().emits_scenarios) unwanted.insert(scenario.function);
  }
  for (FunctionId function = drafts.first();
       function < drafts.end() && !compilation.diagnostics().has_errors(); ++function) {
    if (!unwanted.contains(function)) Emitter(compilation, function).emit_whole();
  }
}

}  // namespace muster
