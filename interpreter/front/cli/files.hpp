// The files that commands read and write, and the folder of bundled campaigns. Failures throw
// CommandError with the path and the system's reason.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace muster {

/// Its bytes. "-" is standard input.
std::string read_input_file(const std::string& path);

/// Throws if the path is a symbolic link. A campaign's folder may hold one that leads anywhere.
void refuse_link(const std::string& path);

/// Makes the folder of a file that is about to be written, and refuses a link other than the system's own,
/// such as /dev/stdout.
void prepare_to_write(const std::string& path);

/// Prepares, and then replaces the file whole or not at all.
void write_output_file(const std::string& path, std::string_view bytes);

/// $MUSTER_LIBRARY, else the folder installed beside this executable, else the source tree's.
std::string library_folder();

/// The names of the campaigns in the library, sorted.
std::vector<std::string> bundled_campaigns();

}  // namespace muster
