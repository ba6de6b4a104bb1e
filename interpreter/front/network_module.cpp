// Where there is a module, the program is linked with this in place of network/network.cpp.
#include <fmt/core.h>

#include <stdexcept>

#include "network/network.hpp"
#include "support/platform/files.hpp"
#include "support/platform/module.hpp"
#include "support/platform/process.hpp"

namespace muster {
namespace {

const Network& load_network() try {
  const platform::Path folder = platform::executable_path().parent_path();
  const platform::Path beside = folder / MUSTER_MODULE_NAME;
  const platform::Path installed = (folder / MUSTER_MODULES_FROM_BIN / MUSTER_MODULE_NAME).lexically_normal();
  if (folder.empty()) throw std::runtime_error("the system does not say where the program is");
  return *static_cast<const Network*>(
      platform::symbol_in(platform::is_file(beside) ? beside : installed, "muster_network"));
} catch (const std::runtime_error& reason) {
  throw std::runtime_error(
      fmt::format("the part of Muster that handles mail and serves pages cannot be loaded: {}. "
                  "Install Muster again, or put {} beside the program",
                  reason.what(), MUSTER_MODULE_NAME));
}

}  // namespace

const Network& network() {
  static const Network& loaded = load_network();
  return loaded;
}

}  // namespace muster
