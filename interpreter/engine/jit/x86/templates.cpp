#include "engine/jit/x86/templates.hpp"

#include <cstddef>

#include "program/dice.hpp"

namespace muster::x86 {
namespace {

class Templates {
 public:
  Templates(Writer& out, const Site& at) : out_(out), at_(at), layout_(out.layout) {}

  void move() {
    out_.load(at_.b);
    out_.store(at_.a);
  }
  void constant() {
    out_.mov(rax, at_.word());
    out_.store(at_.a);
  }
  void add() {
    arithmetic([&] { out_.add(rax, c()); });
  }
  void add_k() {
    arithmetic([&] { out_.add(rax, at_.k); });
  }
  void subtract() {
    arithmetic([&] { out_.sub(rax, c()); });
  }
  void multiply() {
    arithmetic([&] { out_.imul(rax, c()); });
  }
  void multiply_k() {
    arithmetic([&] { out_.imul(rax, rax, at_.k); });
  }
  void shift_k() {
    out_.load(at_.b);
    out_.sar(rax, at_.k);
    out_.store(at_.a);
  }

  /// A divisor that is not above 0 is unusual.
  void divide() {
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

  void jump() {
    if (!at_.falls_to_target) out_.jmp(at_.taken);
  }
  void repeat() {
    out_.spend(at_.k);
    jump();
  }
  void if_equal() { branch(CondCode::kE, a_loaded(), b()); }
  void if_unequal() { branch(CondCode::kNE, a_loaded(), b()); }
  void if_less() { branch(CondCode::kL, a_loaded(), b()); }
  void if_at_most() { branch(CondCode::kLE, a_loaded(), b()); }
  void if_equal_k() { branch(CondCode::kE, a_loaded(), at_.k); }
  void if_unequal_k() { branch(CondCode::kNE, a_loaded(), at_.k); }
  void if_less_k() { branch(CondCode::kL, a_loaded(), at_.k); }
  void if_at_least_k() { branch(CondCode::kGE, a_loaded(), at_.k); }
  // Of all words, only `none` overflows when 1 is taken from it.
  void if_none() { branch(CondCode::kO, a_loaded(), 1); }
  void if_some() { branch(CondCode::kNO, a_loaded(), 1); }
  void if_field_equal() { branch_on_field(CondCode::kE); }
  void if_field_unequal() { branch_on_field(CondCode::kNE); }
  void if_field_equal_k() { branch(CondCode::kE, tested_field(), at_.k); }
  void if_field_unequal_k() { branch(CondCode::kNE, tested_field(), at_.k); }
  void if_field_less_k() { branch(CondCode::kL, tested_field(), at_.k); }
  void if_field_at_least_k() { branch(CondCode::kGE, tested_field(), at_.k); }
  void if_field_none() { branch(CondCode::kO, tested_field(), 1); }
  void if_field_some() { branch(CondCode::kNO, tested_field(), 1); }
  void if_exists() {
    out_.find_row(at_.a);
    out_.je(at_.taken);
  }
  void if_missing() {
    out_.find_row(at_.a);
    out_.jne(at_.taken);
  }
  void if_quiet() {
    if_listening();
    jump();
  }
  void if_listening() {
    out_.cmp(byte_ptr(state_at, layout_.listening), 0);
    out_.jne(out_.unusual());
  }

  void get_field() { give(out_.field(at_.b, at_.k)); }

  /// It answers for the umpire, and for a side that owns what it looks at.
  void get_secret() {
    const Field& field = out_.program.fields[FieldId(at_.target)];
    const Label in_full = out_.newLabel();
    const Label done = out_.newLabel();
    out_.find_row(at_.b);
    out_.jne(in_full);
    out_.mov(rax, Writer::in_row(rdx, at_.k));
    out_.movsxd(rdi, dword_ptr(fiber_at, layout_.viewer));
    out_.cmp(rdi, Viewer::umpire_code);
    out_.je(done);
    if (field.owners) {
      for (const int offset : *field.owners) {
        out_.mov(rsi, Writer::in_row(rdx, offset));
        out_.mov(ecx, esi);
        out_.cmp(rsi, Writer::in_row(rcx, header_handle));
        out_.jne(in_full);
        out_.cmp(rdi, Writer::in_row(rcx, header_number));
        out_.jne(in_full);
      }
      if (field.is_derived()) out_.test(rax, rax);  // what is in such a list may be hidden too
      field.is_derived() ? out_.jz(done) : out_.jmp(done);
    }
    out_.bind(in_full);
    out_.call_helper(helper_for(Op::get_secret), at_.b, 1, at_.target);
    out_.bind(done);
    out_.store(at_.a);
  }

  void set_field() {
    if (at_.target != 0) if_listening();
    const Mem field = out_.field(at_.a, at_.k);
    out_.load(at_.b);
    out_.mov(field, rax);
  }

  void gain() {
    change_resource([&] { out_.add(rsi, rax); });
  }
  void pay() {
    change_resource([&] { out_.sub(rsi, rax); });
  }

  void get_global() {
    out_.mov(rcx, out_.in_state(layout_.globals).first());
    give(qword_ptr(rcx, at_.k * word_size));
  }
  void set_global() {
    if (at_.target != 0) if_listening();
    out_.mov(rcx, out_.in_state(layout_.globals).first());
    out_.mov(qword_ptr(rcx, at_.k * word_size), a_loaded());
  }

  void get_item() {
    out_.load(at_.b);
    give(Writer::in_arena(rax, 1 + at_.k));
  }
  void length() {
    out_.load(at_.b);
    give(Writer::in_arena(rax));
  }

  void contains() {
    const Label again = out_.newLabel();
    const Label done = out_.newLabel();
    find_items();
    out_.mov(r8, rdi);
    out_.shr(r8, 3);
    out_.spend(r8);
    out_.mov(r8, c());
    out_.xor_(eax, eax);
    out_.bind(again);
    out_.dec(rdi);
    out_.short_().js(done);
    out_.cmp(r8, qword_ptr(rsi, rdi, word_shift));
    out_.short_().jne(again);
    out_.inc(eax);
    out_.bind(done);
    out_.store(at_.a);
  }

  void things() {
    const Label listed = out_.newLabel();
    out_.mov(rcx, out_.in_state(layout_.lists).first());
    out_.mov(rax, qword_ptr(rcx, at_.k * word_size));
    out_.cmp(rax, 1);
    out_.short_().jno(listed);
    out_.call_helper(helper_for(Op::things), 0, 0, at_.k);
    out_.bind(listed);
    out_.store(at_.a);
  }

  void iterate() {
    out_.load(at_.b);
    out_.mov(rsi, Writer::in_arena(rax));
    if (at_.k != 1) out_.imul(rdi, rsi, at_.k);
    out_.spend(at_.k != 1 ? rdi : rsi);
    out_.lea(rdi, ptr(rax, rsi, 0, 1));
    out_.store(at_.a + 1, rdi);
    out_.inc(rax);
    out_.store(at_.a);
    jump();
  }

  void next() {
    take_next([](Label /*skip*/) {});
  }
  void next_thing() {
    take_next([&](Label skip) { skip_if_removed(skip); });
  }

  void next_match() {
    const Instruction& test = *at_.opening;
    take_next([&](Label skip) {
      const Label offered = out_.newLabel();
      skip_if_removed(at_.k != 0 ? skip : offered);
      out_.mov(rdi, Writer::slot(test.b));
      out_.cmp(rdi, Writer::in_row(rdx, test.c));
      out_.jne(skip);
      out_.bind(offered);
    });
  }

  void next_place() {
    const Label done = out_.newLabel();
    out_.call_helper(helper_for(Op::next_place), 0, 0, at_.k);
    out_.cmp(rax, 1);
    out_.short_().jo(done);
    out_.store(at_.a);
    out_.jmp(at_.taken);
    out_.bind(done);
    out_.forget();
  }

  void admit() { out_.call_helper(helper_for(Op::admit), at_.a, 1, 0); }

  void admit_all() { admit_matches(); }
  void admit_matches() {
    out_.call_helper(helper_for(Op::admit_matches), at_.a, 1, at_.k << field_bits | at_.c);
  }

  void mark() {
    out_.mov(rax, pushed().last());
    out_.sub(rax, pushed().first());
    out_.shr(rax, word_shift);
    out_.store(at_.a);
  }

  void push() {
    out_.mov(rcx, pushed().last());
    out_.cmp(rcx, pushed().limit());
    out_.je(out_.unusual());
    out_.mov(qword_ptr(rcx), a_loaded());
    out_.add(rcx, word_size);
    out_.mov(pushed().last(), rcx);
  }

  /// What it writes beyond the stack's end counts for nothing until all has gone well.
  void push_matches() {
    const Label again = out_.newLabel();
    const Label more = out_.newLabel();
    find_items();
    out_.forget();
    out_.mov(r8, pushed().last());
    out_.lea(rcx, qword_ptr(r8, rdi, word_shift));
    out_.cmp(rcx, pushed().limit());
    out_.ja(out_.unusual());
    out_.mov(r9, Writer::slot(at_.a));
    out_.lea(rsi, qword_ptr(rsi, rdi, word_shift));
    out_.xor_(ecx, ecx);
    out_.mov(r10, rdi);
    out_.not_(r10);  // counts up to 0, from one before the first item
    out_.short_().jmp(more);
    out_.bind(again);
    out_.mov(rax, qword_ptr(rsi, r10, word_shift));
    skip_if_removed(at_.k != 0 ? more : out_.unusual());
    out_.mov(qword_ptr(r8), rax);
    out_.cmp(r9, Writer::in_row(rdx, at_.c));
    out_.sete(cl);
    out_.lea(r8, qword_ptr(r8, rcx, word_shift));
    out_.bind(more);
    out_.inc(r10);
    out_.jnz(again);
    out_.spend(rdi);
    out_.mov(pushed().last(), r8);
  }

  void roll_k() {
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

  void roll() {
    require_quiet_rolls();
    out_.mov(rcx, first_special_dice);
    out_.cmp(b(), rcx);
    out_.jge(out_.unusual());
    out_.call_helper(helper_for(Op::roll), at_.b, 1, 0);
    out_.store(at_.a);
  }

  void native() {
    // A scenario's host may replace the whole state.
    if (at_.target == static_cast<int>(Native::script)) return interpret();
    if (write_inline_native(out_, at_)) return;
    out_.call_helper(helper_for(static_cast<Native>(at_.target)), at_.b, at_.c, at_.k);
    out_.store(at_.a);
  }

  void call() {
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

  void leave() {
    out_.load(at_.a);
    out_.ret();
  }
  void fork() { interpret(); }
  void stop() { interpret(); }

 private:
  [[nodiscard]] Mem b() const { return Writer::slot(at_.b); }
  [[nodiscard]] Mem c() const { return Writer::slot(at_.c); }
  [[nodiscard]] BufferAt pushed() const { return out_.in_fiber(layout_.pushed); }
  Gp a_loaded() {
    out_.load(at_.a);
    return rax;
  }
  Mem tested_field() { return out_.field(at_.a, at_.c); }

  void interpret() {
    out_.jmp(out_.unusual());
    out_.forget();
  }

  void give(const Mem& value) {
    out_.mov(rax, value);
    out_.store(at_.a);
  }

  template <class Operation>
  void arithmetic(const Operation& on_rax) {
    out_.load(at_.b);
    on_rax();
    out_.jo(out_.unusual());
    out_.cmp(rax, 1);
    out_.jo(out_.unusual());
    out_.store(at_.a);
  }

  template <class Left, class Right>
  void branch(CondCode condition, const Left& left, const Right& right) {
    out_.cmp(left, right);
    out_.j(condition, at_.taken);
  }

  void branch_on_field(CondCode condition) {
    const Mem field = tested_field();
    out_.mov(rcx, b());
    branch(condition, field, rcx);
  }

  template <class Operation>
  void change_resource(const Operation& on_rsi) {
    const Mem held = out_.field(at_.a, at_.k);
    out_.load(at_.b);
    out_.test(rax, rax);
    out_.js(out_.unusual());
    out_.mov(rsi, held);
    on_rsi();
    out_.jo(out_.unusual());
    out_.js(out_.unusual());
    out_.spend(1);
    out_.mov(held, rsi);
  }

  /// Leaves rsi at the first item of list b, and their number in rdi.
  void find_items() {
    out_.load(at_.b);
    out_.lea(rsi, Writer::in_arena(rax, 1));
    out_.mov(rdi, Writer::in_arena(rax));
  }

  /// Of the thing in rax. Otherwise rdx is left at its row.
  void skip_if_removed(Label skip) {
    out_.mov(edx, eax);
    out_.cmp(rax, Writer::in_row(rdx, header_handle));
    out_.jne(skip);
  }

  /// `judge` is written with an item in rax, and may skip it.
  template <class Judge>
  void take_next(const Judge& judge) {
    const Label again = out_.newLabel();
    const Label done = out_.newLabel();
    out_.mov(rsi, b());
    out_.bind(again);
    out_.cmp(rsi, c());
    out_.short_().jge(done);
    out_.mov(rax, Writer::in_arena(rsi));
    out_.inc(rsi);
    judge(again);
    out_.store(at_.b, rsi);
    out_.store(at_.a);
    out_.jmp(at_.taken);
    out_.bind(done);
    out_.forget();
  }

  /// Leaves Generator::below in rsi.
  void throw_die(Word sides) {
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

  void require_quiet_rolls() {
    out_.cmp(byte_ptr(run_at, offsetof(Run, rolls_quietly)), 0);
    out_.je(out_.unusual());
  }

  Writer& out_;
  const Site& at_;
  const Layout& layout_;
};

}  // namespace

void write_instruction(Writer& out, const Site& at) {
  Templates templates(out, at);
  switch (at.op) {
#define MUSTER_CASE(name, ...) \
  case Op::name: return templates.name();
    MUSTER_INSTRUCTIONS(MUSTER_CASE)
#undef MUSTER_CASE
  }
}

}  // namespace muster::x86
