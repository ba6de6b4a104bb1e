// Plain dice, from the game's one stream.
#include <cstddef>

#include "engine/jit/x86/templates.hpp"
#include "program/dice.hpp"

namespace muster::x86 {

void Templates::roll_k() {
  const Dice dice = unpack_plain(at_.word());
  const Label again = out_.newLabel();
  require_quiet_rolls();
  out_.spend(dice.count);
  out_.xor_(eax, eax);
  if (dice.count != 1) out_.mov(r9d, dice.count);
  if (dice.count != 0) {
    out_.bind(again);
    throw_die(dice.sides);
    out_.add(rax, rsi);
  }
  if (dice.count > 1) {
    out_.dec(r9d);
    out_.jnz(again);
  }
  if (dice.factor != 1) out_.imul(rax, rax, dice.factor);
  out_.add(rax, dice.lowest());
  out_.store(at_.a);
}

void Templates::roll() {
  require_quiet_rolls();
  out_.mov(rcx, first_special_dice);
  out_.cmp(b(), rcx);
  out_.jge(out_.unusual());
  out_.call_helper(helper_for(Op::roll), at_.b, 1, 0);
  out_.store(at_.a);
}

/// Leaves Generator::below in rsi.
void Templates::throw_die(Word sides) {
  const Mem generator = qword_ptr(state_at, layout_.generator);
  const auto fold = [&](unsigned shift) {
    out_.mov(rcx, rsi);
    out_.shr(rcx, shift);
    out_.xor_(rsi, rcx);
  };
  out_.mov(rsi, splitmix::increment);
  out_.add(rsi, generator);
  out_.mov(generator, rsi);
  for (const splitmix::Round& round : splitmix::rounds) {
    fold(round.shift);
    out_.mov(rcx, round.factor);
    out_.imul(rsi, rcx);
  }
  fold(splitmix::last_shift);
  out_.shr(rsi, 32);
  out_.imul(rsi, rsi, sides);
  out_.shr(rsi, 32);
}

void Templates::require_quiet_rolls() {
  out_.cmp(byte_ptr(run_at, offsetof(Run, rolls_quietly)), 0);
  out_.je(out_.unusual());
}

}  // namespace muster::x86
