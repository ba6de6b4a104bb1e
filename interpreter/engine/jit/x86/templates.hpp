// The machine code of each instruction. engine/machine/interpreter.cpp says what they mean.
#pragma once

#include <span>
#include <vector>

#include "engine/jit/x86/writer.hpp"

namespace muster::x86 {

/// An instruction, and where the code around it is.
struct Site : Instruction {
  int pc = 0;
  Label taken;                           ///< of its target
  bool falls_to_target = false;          ///< no code lies between them
  const Instruction* opening = nullptr;  ///< the target itself
  std::span<const Label> functions;
};

void write_instruction(Writer& out, const Site& at);

/// False, with nothing written, unless the native is so short and common that it has a template.
bool write_inline_native(Writer& out, const Site& at);

}  // namespace muster::x86
