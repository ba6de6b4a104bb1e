// Templates for the natives that take less time than calling them would.
#include <algorithm>
#include <cstddef>

#include "engine/jit/x86/templates.hpp"

namespace muster::x86 {
namespace {

void read_clock(Writer& out, int offset) {
  out.spend(1);
  out.movsxd(rax, dword_ptr(state_at, offset));
}

void cover(Writer& out, const Site& at) {
  const Mem count = dword_ptr(rsi, at.k * int{sizeof(std::uint32_t)});
  out.spend(1);
  out.mov(rsi, qword_ptr(run_at, offsetof(Run, covered)));
  out.mov(eax, count);
  out.inc(eax);
  out.mov(count, eax);
}

void item_at(Writer& out, const Site& at) {
  const Label beyond = out.newLabel();
  out.spend(1);
  out.mov(rsi, Writer::slot(at.b));
  out.mov(rdi, Writer::slot(at.b + 1));
  out.dec(rdi);
  out.mov(rax, none);
  out.cmp(rdi, Writer::in_arena(rsi));
  out.short_().jae(beyond);
  out.add(rsi, rdi);
  out.mov(rax, Writer::in_arena(rsi, 1));
  out.bind(beyond);
}

void make_list(Writer& out, const Site& at) {
  const BufferAt arena = out.in_state(out.layout.arena);
  const Label in_full = out.newLabel();
  const Label done = out.newLabel();
  out.mov(rax, arena.last());
  out.lea(rsi, qword_ptr(rax, (at.c + 1) * word_size));
  out.cmp(rsi, arena.limit());
  out.ja(in_full);
  out.cmp(byte_ptr(state_at, out.layout.arena_is_shared), 0);
  out.jne(in_full);
  out.spend(1);
  out.mov(arena.last(), rsi);
  out.mov(qword_ptr(rax), at.c);
  for (int i = 0; i < at.c; ++i) {
    out.mov(rcx, Writer::slot(at.b + i));
    out.mov(qword_ptr(rax, (i + 1) * word_size), rcx);
  }
  out.sub(rax, arena_at);
  out.shr(rax, word_shift);
  out.short_().jmp(done);
  out.bind(in_full);
  out.call_helper(helper_for(Native::make_list), at.b, at.c, at.k);
  out.bind(done);
}

/// Of a kind that has no heirs. None, and a thing that is gone, are left to the native.
void is_kind(Writer& out, const Site& at) {
  const Label in_full = out.newLabel();
  const Label done = out.newLabel();
  out.find_row(at.b);
  out.jne(in_full);
  out.spend(1);
  out.xor_(eax, eax);
  out.cmp(Writer::in_row(rdx, header_kind), at.k);
  out.sete(al);
  out.short_().jmp(done);
  out.bind(in_full);
  out.call_helper(helper_for(Native::is_kind), at.b, at.c, at.k);
  out.bind(done);
}

}  // namespace

bool write_inline_native(Writer& out, const Site& at) {
  switch (static_cast<Native>(at.target)) {
    case Native::turn_number: read_clock(out, out.layout.turn); break;
    case Native::current_phase: read_clock(out, out.layout.phase); break;
    case Native::cover: cover(out, at); break;
    case Native::item_at: item_at(out, at); break;
    case Native::is_kind:
      if (std::ranges::count(out.program.kinds, KindId(at.k), &Kind::parent) > 0) return false;
      is_kind(out, at);
      break;
    case Native::make_list:
      if (at.c == 0) return false;
      make_list(out, at);
      break;
    default: return false;
  }
  out.store(at.a);
  return true;
}

}  // namespace muster::x86
