// The files that commands read, and the folder of bundled campaigns. Failures throw
// platform::FileError.
#pragma once

#include <string>

#include "support/user_files.hpp"

namespace muster {

/// Its bytes. "-" is standard input. Warns if they will be read as Windows-1252.
std::string read_input_file(const std::string& path);

/// $MUSTER_LIBRARY, else the folder installed beside this executable, else the source tree's.
std::string library_folder();

}  // namespace muster
