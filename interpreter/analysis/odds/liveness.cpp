#include "analysis/odds/liveness.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <string_view>

namespace muster {
namespace {

using Registers = std::vector<std::uint16_t>;

struct Access {
  std::string_view name;
  std::string_view reads;
  bool writes;
};

constexpr std::array accesses{
#define MUSTER_ACCESS(name, reads, writes) Access{#name, reads, writes},
    MUSTER_INSTRUCTIONS(MUSTER_ACCESS)
#undef MUSTER_ACCESS
};

const Access& access_of(Op op) { return accesses.at(static_cast<std::size_t>(op)); }

Registers united(const Registers& a, const Registers& b) {
  Registers both;
  std::set_union(a.begin(), a.end(), b.begin(), b.end(), std::back_inserter(both));
  return both;
}

Registers read_by(const Instruction& instruction, const Function& function) {
  const bool gives_nothing = function.result != nullptr && function.result->is(Tag::nothing);
  if (instruction.op == Op::leave && gives_nothing) return {};
  Registers read;
  for (const char operand : access_of(instruction.op).reads) {
    switch (operand) {
      case 'a': read.push_back(instruction.a); break;
      case 'b': read.push_back(instruction.b); break;
      case 'c': read.push_back(instruction.c); break;
      default:
        for (int i = 0; i < instruction.c; ++i) read.push_back(static_cast<std::uint16_t>(instruction.b + i));
    }
  }
  std::sort(read.begin(), read.end());
  read.erase(std::unique(read.begin(), read.end()), read.end());
  return read;
}

/// What must be kept before an instruction for the sake of those that can follow it.
Registers needed_later(const Instruction& instruction, std::size_t pc, const LiveRegisters& live) {
  const auto at = [&](std::int32_t distance) { return live[pc + static_cast<std::size_t>(distance)]; };
  const auto unwritten = [&](Registers registers) {
    if (access_of(instruction.op).writes) std::erase(registers, instruction.a);
    if (instruction.op == Op::iterate) std::erase(registers, instruction.a + 1);
    return registers;
  };
  const Op op = instruction.op;
  if (op == Op::leave || op == Op::stop) return {};
  if (op == Op::jump || op == Op::repeat || op == Op::iterate) return unwritten(at(instruction.target));
  if (op == Op::fork) return united(unwritten(at(1)), at(instruction.target));
  // Those that may jump or go on are known by their names, so that a new one needs no word here.
  if (const std::string_view name = access_of(op).name; name.starts_with("if_") || name.starts_with("next")) {
    return united(at(1), unwritten(at(instruction.target)));
  }
  return unwritten(at(1));
}

}  // namespace

LiveRegisters live_registers(const Function& function) {
  LiveRegisters live(function.code.size() + 1);
  for (bool changed = true; changed;) {
    changed = false;
    for (std::size_t pc = function.code.size(); pc-- > 0;) {
      const Instruction& instruction = function.code[pc];
      Registers before = united(read_by(instruction, function), needed_later(instruction, pc, live));
      changed = changed || before != live[pc];
      live[pc] = std::move(before);
    }
  }
  return live;
}

}  // namespace muster
