#include "support/platform/executable_memory.hpp"

#include <sys/mman.h>

#include <algorithm>

namespace muster::platform {

std::shared_ptr<const std::byte> make_executable(std::span<const std::byte> code) {
  const std::size_t size = code.size();
  void* pages = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (pages == MAP_FAILED) return nullptr;
  const std::shared_ptr<std::byte> memory(static_cast<std::byte*>(pages),
                                          [size](std::byte* first) { munmap(first, size); });
  std::ranges::copy(code, memory.get());
  return mprotect(pages, size, PROT_READ | PROT_EXEC) == 0 ? memory : nullptr;
}

}  // namespace muster::platform
