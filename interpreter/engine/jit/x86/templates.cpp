// Arithmetic and calls.
#include "engine/jit/x86/templates.hpp"

#include <cstddef>

namespace muster::x86 {

void Templates::write() {
  switch (at_.op) {
#define MUSTER_CASE(name, ...) \
  case Op::name: return name();
    MUSTER_INSTRUCTIONS(MUSTER_CASE)
#undef MUSTER_CASE
  }
}

template <class Operation>
void Templates::arithmetic(const Operation& on_rax) {
  out_.load(at_.b);
  on_rax();
  out_.jo(out_.unusual());
  out_.cmp(rax, 1);
  out_.jo(out_.unusual());
  out_.store(at_.a);
}

void Templates::move() {
  out_.load(at_.b);
  out_.store(at_.a);
}

void Templates::constant() {
  out_.mov(rax, at_.word());
  out_.store(at_.a);
}

void Templates::add() {
  arithmetic([&] { out_.add(rax, c()); });
}

void Templates::add_k() {
  arithmetic([&] { out_.add(rax, at_.k); });
}

void Templates::subtract() {
  arithmetic([&] { out_.sub(rax, c()); });
}

void Templates::multiply() {
  arithmetic([&] { out_.imul(rax, c()); });
}

void Templates::multiply_k() {
  arithmetic([&] { out_.imul(rax, rax, at_.k); });
}

void Templates::shift_k() {
  out_.load(at_.b);
  out_.sar(rax, at_.k);
  out_.store(at_.a);
}

/// A divisor that is not above 0 is unusual.
void Templates::divide() {
  const Label floored = out_.newLabel();
  out_.mov(rcx, c());
  out_.test(rcx, rcx);
  out_.jle(out_.unusual());
  out_.load(at_.b);
  out_.forget();
  out_.cqo();
  out_.idiv(rcx);
  out_.test(rdx, rdx);
  out_.short_().jns(floored);
  out_.dec(rax);
  out_.add(rdx, rcx);
  out_.bind(floored);
  switch (static_cast<Rounding>(at_.k)) {
    case Rounding::down: break;
    case Rounding::remainder: out_.mov(rax, rdx); break;
    case Rounding::up:
      out_.neg(rdx);
      out_.adc(rax, 0);
      break;
    case Rounding::nearest:
      out_.sub(rcx, rdx);
      out_.cmp(rdx, rcx);
      out_.sbb(rax, -1);
      break;
  }
  out_.store(at_.a);
}

void Templates::native() {
  // A scenario's host may replace the whole state.
  if (at_.target == static_cast<int>(Native::script)) return interpret();
  if (write_inline_native(out_, at_)) return;
  out_.call_helper(helper_for(static_cast<Native>(at_.target)), at_.b, at_.c, at_.k);
  out_.store(at_.a);
}

void Templates::call() {
  constexpr int frame_size = sizeof(Frame);
  const Function& callee = out_.program.functions[FunctionId(at_.k)];
  const BufferAt frames = out_.in_fiber(layout_.frames);
  out_.forget();
  out_.mov(rsi, frames.last());
  out_.cmp(rsi, qword_ptr(run_at, offsetof(Run, frame_limit)));
  out_.jae(out_.unusual());
  out_.lea(rax, Writer::slot(at_.b + static_cast<int>(callee.registers)));
  out_.cmp(rax, out_.in_fiber(layout_.registers).last());
  out_.ja(out_.unusual());
  out_.spend(steps_for(callee.code.size()));
  out_.mov(dword_ptr(rsi, int{offsetof(Frame, pc)} - frame_size), at_.pc);
  out_.mov(eax, dword_ptr(rsi, int{offsetof(Frame, base)} - frame_size));
  out_.add(eax, at_.b);
  out_.mov(dword_ptr(rsi, offsetof(Frame, function)), at_.k);
  out_.mov(dword_ptr(rsi, offsetof(Frame, pc)), 0);
  out_.mov(dword_ptr(rsi, offsetof(Frame, base)), eax);
  out_.add(rsi, frame_size);
  out_.mov(frames.last(), rsi);
  out_.push(frame_at);
  out_.add(frame_at, at_.b * word_size);
  out_.call(at_.functions[at_.k]);
  out_.pop(frame_at);
  out_.sub(frames.last(), frame_size);
  out_.store(at_.a);
}

void Templates::leave() {
  out_.load(at_.a);
  out_.ret();
}

}  // namespace muster::x86
