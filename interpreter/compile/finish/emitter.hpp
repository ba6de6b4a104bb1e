// Core to bytecode. Registers are allotted like a stack, conditions become jumps, and small pure
// functions are inlined, so that naming a value costs nothing.
#pragma once

#include "compile/core/compilation.hpp"

namespace muster {

/// The function and all that it calls must be built.
void emit_function(Compilation& compilation, int function);

}  // namespace muster
