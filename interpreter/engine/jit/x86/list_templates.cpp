// Lists, loops and searches.
#include "engine/jit/x86/templates.hpp"

namespace muster::x86 {

/// `judge` is written with an item in rax, and may skip it.
template <class Judge>
void Templates::take_next(const Judge& judge) {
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

void Templates::get_item() {
  out_.load(at_.b);
  give(Writer::in_arena(rax, 1 + at_.k));
}

void Templates::length() {
  out_.load(at_.b);
  give(Writer::in_arena(rax));
}

void Templates::contains() {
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

void Templates::iterate() {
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

void Templates::next() {
  take_next([](const Label& /*skip*/) {});
}

void Templates::next_thing() {
  take_next([&](const Label& skip) { skip_if_removed(skip); });
}

void Templates::next_match() {
  const Instruction& test = *at_.opening;
  take_next([&](const Label& skip) {
    const Label offered = out_.newLabel();
    skip_if_removed(at_.k != 0 ? skip : offered);
    out_.mov(rdi, Writer::slot(test.b));
    out_.cmp(rdi, Writer::in_row(rdx, test.c));
    out_.jne(skip);
    out_.bind(offered);
  });
}

void Templates::next_place() {
  const Label done = out_.newLabel();
  out_.call_helper(helper_for(Op::next_place), 0, 0, at_.k);
  out_.cmp(rax, 1);
  out_.short_().jo(done);
  out_.store(at_.a);
  out_.jmp(at_.taken);
  out_.bind(done);
  out_.forget();
}

void Templates::admit() { out_.call_helper(helper_for(Op::admit), at_.a, 1, 0); }

void Templates::admit_all() { admit_matches(); }

void Templates::admit_matches() {
  out_.call_helper(helper_for(Op::admit_matches), at_.a, 1, at_.k << field_bits | at_.c);
}

void Templates::mark() {
  out_.mov(rax, pushed().last());
  out_.sub(rax, pushed().first());
  out_.shr(rax, word_shift);
  out_.store(at_.a);
}

void Templates::push() {
  out_.mov(rcx, pushed().last());
  out_.cmp(rcx, pushed().limit());
  out_.je(out_.unusual());
  out_.mov(qword_ptr(rcx), a_loaded());
  out_.add(rcx, word_size);
  out_.mov(pushed().last(), rcx);
}

/// What it writes beyond the stack's end counts for nothing until all has gone well.
void Templates::push_matches() {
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

/// Leaves rsi at the first item of list b, and their number in rdi.
void Templates::find_items() {
  out_.load(at_.b);
  out_.lea(rsi, Writer::in_arena(rax, 1));
  out_.mov(rdi, Writer::in_arena(rax));
}

/// Of the thing in rax. Otherwise rdx is left at its row.
void Templates::skip_if_removed(const Label& skip) {
  out_.mov(edx, eax);
  out_.cmp(rax, Writer::in_row(rdx, header_handle));
  out_.jne(skip);
}

}  // namespace muster::x86
