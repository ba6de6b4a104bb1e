#include "support/platform/module.hpp"

#include <dlfcn.h>

#include <stdexcept>

namespace muster::platform {

const void* symbol_in(const std::filesystem::path& module, const char* name) {
  void* const loaded = dlopen(module.c_str(), RTLD_LAZY | RTLD_LOCAL);
  const void* const symbol = loaded == nullptr ? nullptr : dlsym(loaded, name);
  if (symbol == nullptr) throw std::runtime_error(dlerror());
  return symbol;
}

}  // namespace muster::platform
