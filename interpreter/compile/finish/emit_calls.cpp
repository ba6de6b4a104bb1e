// Calls of natives and functions, and the inlining of small pure ones.
#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "compile/finish/function_emitter.hpp"

namespace muster {

bool Emitter::can_inline(Expr call) {
  constexpr std::size_t largest = 160;
  constexpr std::size_t deepest = 5;
  constexpr std::size_t max_code = 5000;
  const FunctionDraft& callee = compilation_.drafts()[call->callee()];
  const auto is_active = [&](const Activation& activation) { return activation.function == call->k; };
  if (callee.signature.capabilities != 0 || activations_.size() > deepest || out_.code.size() > max_code ||
      std::any_of(activations_.begin(), activations_.end(), is_active)) {
    return false;
  }
  return callee.body->size <= largest;
}

/// Makes the callee's body the code in hand. Being pure, it cannot change the caller's variables.
Expr Emitter::enter_inlined(Expr call, int destination) {
  Activation callee{.function = call->callee(), .result = destination};
  for (std::size_t i = 0; i < call->parts.size(); ++i)
    callee.register_of(static_cast<Word>(i)) = operand((*call)[i]);
  activations_.push_back(std::move(callee));
  return compilation_.drafts()[call->callee()].body;
}

/// The first register of a native's arguments, if they already lie in a row.
std::optional<int> Emitter::arguments_in_place(Expr native) {
  if (native->parts.size() == 1) return operand((*native)[0]);
  std::optional<int> first;
  for (int i = 0; i < std::ssize(native->parts); ++i) {
    const Expr argument = bare((*native)[i]);
    if (!argument->is(Shape::local) || (first && operand(argument) != *first + i)) return std::nullopt;
    if (!first) first = operand(argument);
  }
  return first;
}

/// One that goes in no ledger has only a holder and an amount.
void Emitter::emit_quiet_payment(Expr payment) {
  const int holder = operand((*payment)[0]);
  emit(payment->is(Native::gain) ? Op::gain : Op::pay, holder, operand((*payment)[1]), 0,
       compilation_.program.fields[FieldId(payment->k)].offset, payment->k);
}

void Emitter::emit_call(Expr call, int destination, bool is_unread) {
  if (call->is(Shape::call) && can_inline(call)) {
    const Expr body = enter_inlined(call, destination);
    if (is_unread) unread_ = destination;
    into(body, destination);
    land(here().returns);
    activations_.pop_back();
    return;
  }
  if ((call->is(Native::gain) || call->is(Native::pay)) && call->parts.size() == 2)
    return emit_quiet_payment(call);
  destination = or_fresh(destination);
  const std::optional<int> in_place = call->is(Shape::native) ? arguments_in_place(call) : std::nullopt;
  const int first = in_place.value_or(top_);
  if (!in_place) {
    for (const Expr argument : call->parts) into_fresh(argument);
  }
  emit(call->is(Shape::call) ? Op::call : Op::native, destination, first,
       static_cast<int>(call->parts.size()), call->k, call->m);
  if (may_multiply_in_size(call))
    emit(Op::native, destination, destination, 1, call->type->id, static_cast<int>(Native::check_size));
}

/// Lists share what they hold, so nesting them could cheaply make a value too large ever to walk.
bool Emitter::may_multiply_in_size(Expr call) const {
  using enum Native;
  constexpr std::array builders{make_list, end_list, end_sorted, end_map, with_item, with_entry, concatenate};
  return std::ranges::any_of(builders, [&](Native builder) { return call->is(builder); }) &&
         compilation_.program.is_nested(call->type);
}

bool Emitter::has_return(Expr body) {
  bool found = false;
  walk(body, [&](Expr expr) { found = found || expr->is(Shape::leave); });
  return found;
}

}  // namespace muster
