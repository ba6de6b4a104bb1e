// Which registers a paused function may still read. Two positions that differ only in the others, such
// as a die that has been compared and forgotten, have the same future.
#pragma once

#include <cstdint>
#include <vector>

#include "program/bytecode.hpp"

namespace muster {

/// For each instruction, the registers whose values matter just before it runs, in rising order.
using LiveRegisters = std::vector<std::vector<std::uint16_t>>;

LiveRegisters live_registers(const Function& function);

}  // namespace muster
