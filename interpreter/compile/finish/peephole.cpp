#include "compile/finish/peephole.hpp"

#include <optional>
#include <span>

namespace muster {
namespace {

/// Whether a test jumps, if it is of the register that `constant` sets.
std::optional<bool> outcome_of(const Instruction& test, const Instruction& constant) {
  if (constant.op != Op::constant || test.a != constant.a) return std::nullopt;
  switch (test.op) {
    case Op::if_equal_k: return constant.word() == test.k;
    case Op::if_unequal_k: return constant.word() != test.k;
    case Op::if_none: return constant.word() == none;
    case Op::if_some: return constant.word() != none;
    default: return std::nullopt;
  }
}

/// Whether a loop's body opens by skipping each item whose field is not some other value.
bool opens_with_a_filter(std::span<const Instruction> body, const Instruction& next) {
  return !body.empty() && body[0].op == Op::if_field_unequal && body[0].a == next.a && body[0].b != next.a &&
         body[0].target == std::ssize(body);
}

bool admits_at_length_one(std::span<const Instruction> code) {
  return code.size() == 2 && code[0].op == Op::constant && code[0].word() == 1 && code[1].op == Op::admit &&
         code[1].a == code[0].a;
}

/// The one instruction that does a whole loop, if there is one.
std::optional<Instruction> whole_loop(const Instruction& enter, std::span<const Instruction> body,
                                      const Instruction& next) {
  const bool is_search = next.op == Op::next_place;
  if (is_search && admits_at_length_one(body)) return Instruction{.op = Op::admit_all, .k = next.k};
  if (!opens_with_a_filter(body, next)) return std::nullopt;
  const Instruction& filter = body[0];
  if (is_search && admits_at_length_one(body.subspan(1)))
    return Instruction{.op = Op::admit_matches, .a = filter.b, .c = filter.c, .k = next.k};
  if (!is_search && body.size() == 2 && body[1].op == Op::push && body[1].a == next.a)
    return Instruction{.op = Op::push_matches, .a = filter.b, .b = enter.b, .c = filter.c, .k = next.k};
  return std::nullopt;
}

}  // namespace

void fuse_loop(Function& function, std::size_t enter) {
  std::vector<Instruction>& code = function.code;
  const auto body = std::span(code).subspan(enter + 1, code.size() - enter - 2);
  if (const std::optional<Instruction> whole = whole_loop(code[enter], body, code.back())) {
    code[enter] = *whole;
    if (whole->op == Op::push_matches)
      function.spans[enter] = function.spans[enter + 1];  // for a removed thing
    code.resize(enter + 1);
    function.spans.resize(enter + 1);
  } else if (code.back().op != Op::next_place && opens_with_a_filter(body, code.back())) {
    code.back().op = Op::next_match;
  }
}

// A `jump` only ever goes forwards, so going backwards finds each one's target already threaded.
void thread_jumps(std::vector<Instruction>& code) {
  std::vector<bool> is_a_target(code.size());
  for (int pc = 0; pc < std::ssize(code); ++pc) {
    if (info_of(code[pc].op).has_target()) is_a_target[pc + code[pc].target] = true;
  }
  for (auto pc = std::ssize(code); pc-- > 0;) {
    Instruction& instruction = code[pc];
    if (!info_of(instruction.op).has_target() || instruction.target <= 0) continue;
    if (instruction.op == Op::jump && pc > 0 && !is_a_target[pc]) {
      const Instruction& test = code[pc + instruction.target];
      const std::optional<bool> jumps = outcome_of(test, code[pc - 1]);
      if (jumps) instruction.target += *jumps ? test.target : 1;
    }
    if (const Instruction& next = code[pc + instruction.target]; next.op == Op::jump)
      instruction.target += next.target;
  }
}

}  // namespace muster
