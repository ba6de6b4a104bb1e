// Parts of the program that are loaded while it runs.
#pragma once

#include <filesystem>

namespace muster::platform {

/// Loads the module for good, and gives the address of one of its exports. Throws std::runtime_error.
const void* symbol_in(const std::filesystem::path& module, const char* name);

}  // namespace muster::platform
