// Core to bytecode. Registers are allotted like a stack, conditions become jumps, and small pure
// functions are inlined, so that naming a value costs nothing.
#pragma once

#include "compile/core/compilation.hpp"

namespace muster {

/// Emits the functions that this compilation declared, unless it has errors. All must be built.
void emit_functions(Compilation& compilation);

}  // namespace muster
