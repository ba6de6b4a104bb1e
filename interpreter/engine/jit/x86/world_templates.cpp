// Fields, states and kinds.
#include "engine/jit/x86/templates.hpp"

namespace muster::x86 {

template <class Operation>
void Templates::change_resource(const Operation& on_rsi) {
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

/// It answers for the umpire, and for a side that owns what it looks at.
void Templates::get_secret() {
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

void Templates::set_field() {
  if (at_.target != 0) if_listening();
  const Mem field = out_.field(at_.a, at_.k);
  out_.load(at_.b);
  out_.mov(field, rax);
}

void Templates::gain() {
  change_resource([&] { out_.add(rsi, rax); });
}

void Templates::pay() {
  change_resource([&] { out_.sub(rsi, rax); });
}

void Templates::get_global() {
  out_.mov(rcx, out_.in_state(layout_.globals).first());
  give(qword_ptr(rcx, at_.k * word_size));
}

void Templates::set_global() {
  if (at_.target != 0) if_listening();
  out_.mov(rcx, out_.in_state(layout_.globals).first());
  out_.mov(qword_ptr(rcx, at_.k * word_size), a_loaded());
}

void Templates::things() {
  const Label listed = out_.newLabel();
  out_.mov(rcx, out_.in_state(layout_.lists).first());
  out_.mov(rax, qword_ptr(rcx, at_.k * word_size));
  out_.cmp(rax, 1);
  out_.short_().jno(listed);
  out_.call_helper(helper_for(Op::things), 0, 0, at_.k);
  out_.bind(listed);
  out_.store(at_.a);
}

}  // namespace muster::x86
