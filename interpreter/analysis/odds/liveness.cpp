#include "analysis/odds/liveness.hpp"

#include <algorithm>
#include <iterator>

namespace muster {
namespace {

using Registers = std::vector<std::uint16_t>;

Registers united(const Registers& a, const Registers& b) {
  Registers both;
  std::set_union(a.begin(), a.end(), b.begin(), b.end(), std::back_inserter(both));
  return both;
}

Registers read_by(const Instruction& instruction, const Function& function) {
  const bool gives_nothing = function.result != nullptr && function.result->is(Tag::nothing);
  if (instruction.op == Op::leave && gives_nothing) return {};
  Registers read;
  for (const char operand : info_of(instruction.op).reads) {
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
    if (info_of(instruction.op).writes) std::erase(registers, instruction.a);
    if (instruction.op == Op::iterate) std::erase(registers, instruction.a + 1);
    return registers;
  };
  switch (info_of(instruction.op).flow) {
    case Flow::goes_on: return unwritten(at(1));
    case Flow::jumps: return unwritten(at(instruction.target));
    case Flow::branches: return united(at(1), unwritten(at(instruction.target)));
    case Flow::forks: return united(unwritten(at(1)), at(instruction.target));
    case Flow::ends: break;
  }
  return {};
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
