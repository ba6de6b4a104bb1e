// Machine code for a Program, where many games are to be played. It does the usual case of each instruction
// and leaves all others to the interpreter, so results, errors and steps are just the same.
#pragma once

#include <memory>

#include "engine/machine/accelerator.hpp"

namespace muster {

/// For Options::accelerator; threads may share it. Null where it cannot be had: on a processor other than
/// x86-64, in a build without asmjit, or if the system allows no executable memory.
std::shared_ptr<const Accelerator> compile_to_machine_code(const Program& program);

}  // namespace muster
