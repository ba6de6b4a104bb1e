// Bytecode as text, for reading what the compiler made and for tests that pin it.
//
//    0  if_less_k r0, 3 -> 3        a jump shows the number of its target
//    1  r1 = get_field r0[4]        a field is shown by its offset in the row
//    2  r1 = call worth(r1)
#pragma once

#include <string>

#include "program/program.hpp"

namespace muster {

/// One line for each instruction.
std::string disassemble(const Program& program, const Function& function);

}  // namespace muster
