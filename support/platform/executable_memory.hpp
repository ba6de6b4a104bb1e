// Memory that holds machine code.
#pragma once

#include <cstddef>
#include <memory>
#include <span>

namespace muster::platform {

/// A copy of the code that can be run. It is written first and only then made executable, so no page is ever
/// both. Null if the system refuses.
std::shared_ptr<const std::byte> make_executable(std::span<const std::byte> code);

}  // namespace muster::platform
