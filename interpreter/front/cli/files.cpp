#include "front/cli/files.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "front/cli/command.hpp"
#include "front/cli/printing/output.hpp"
#include "support/encoding.hpp"
#include "support/platform/process.hpp"

namespace muster {
namespace {

void find_campaigns(const platform::Path& folder, std::vector<platform::Path>& found) {
  for (const platform::Path& path : platform::try_list_folder(folder)) {
    if (platform::is_file(path / "campaign.rules")) {
      found.push_back(path);
    } else if (!platform::is_link(path)) {
      find_campaigns(path, found);
    }
  }
}

}  // namespace

std::string read_input_file(const std::string& path) {
  std::string bytes = path == "-" ? read_standard_input() : read_user_file(path);
  if (encoding_of(bytes) == Encoding::windows_1252)
    print_warning(guessed_encoding_warning(path == "-" ? "standard input" : path));
  return bytes;
}

std::string library_folder() {
  if (std::string chosen = platform::environment_variable("MUSTER_LIBRARY"); !chosen.empty()) return chosen;
  const platform::Path executable = platform::executable_path();
  const platform::Path installed = (executable.parent_path() / MUSTER_LIBRARY_FROM_BIN).lexically_normal();
  if (!executable.empty() && platform::is_folder(installed)) return installed.string();
  return platform::is_folder(MUSTER_SOURCE_LIBRARY) ? MUSTER_SOURCE_LIBRARY : MUSTER_INSTALLED_LIBRARY;
}

std::vector<std::string> bundled_campaigns() {
  const platform::Path library = library_folder();
  if (!platform::is_folder(library)) {
    throw CommandError(fmt::format("the bundled campaigns are not in {}", library.string()),
                       "Set MUSTER_LIBRARY to their folder.");
  }
  std::vector<platform::Path> folders;
  find_campaigns(library, folders);
  std::vector<std::string> names;
  for (const platform::Path& folder : folders)
    names.push_back(folder.lexically_relative(library).generic_string());
  std::sort(names.begin(), names.end());
  return names;
}

}  // namespace muster
