// Bytecode as x86-64 machine code.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/jit/runtime.hpp"

namespace muster {

/// Runs from `address`, with the last frame's registers. True if that frame's function returned Run::result.
using Gateway = bool (*)(Run* run, Word* registers, const std::byte* address);

struct Translation {
  std::vector<std::byte> code;  ///< runs at any address
  std::size_t gateway = 0;
  /// Where the code of each instruction starts, or 0 if it cannot be entered there.
  IndexVector<FunctionId, std::vector<std::uint32_t>> entries;
};

/// Nothing if the assembler fails.
std::optional<Translation> translate(const Program& program);

}  // namespace muster
