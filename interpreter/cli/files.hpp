// The files that commands read and write, and the folder of bundled campaigns. Failures throw
// CommandError with the path and the system's reason.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace muster {

/// Its bytes. "-" is standard input.
std::string read_input_file(const std::string& path);

/// Replaces the file whole or not at all, and makes its folder if need be.
void write_output_file(const std::string& path, std::string_view bytes);

/// $MUSTER_LIBRARY, else the folder installed beside this executable, else the source tree's.
std::string library_folder();

/// The names of the campaigns in the library, sorted.
std::vector<std::string> bundled_campaigns();

}  // namespace muster
