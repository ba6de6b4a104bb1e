// Improvements to code that has just been emitted. A fused instruction counts the steps of those that it
// replaces.
#pragma once

#include <cstddef>
#include <vector>

#include "program/bytecode.hpp"

namespace muster {

/// Makes the commonest loops, such as `for x in XS where x.field == y`, one instruction or fewer. The loop
/// opens at `enter`, and its `next`, `next_thing` or `next_place` is the function's last instruction.
void fuse_loop(Function& function, std::size_t enter);

/// Aims each jump past other jumps, and past a test of a constant that was set just before. No instruction
/// moves.
void thread_jumps(std::vector<Instruction>& code);

}  // namespace muster
