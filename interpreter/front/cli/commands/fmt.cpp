#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "compile/load/file_source.hpp"
#include "front/cli/commands.hpp"
#include "front/cli/files.hpp"
#include "front/cli/output.hpp"
#include "grammar/format/formatter.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

std::vector<std::string> files_to_format(const std::string& path) {
  if (!std::filesystem::is_directory(path)) {
    refuse_link(path);
    if (path == "-" || path.ends_with(".rules")) return {path};
    throw CommandError(path + " is not a folder or a .rules file");
  }
  std::vector<std::string> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(path)) {
    // A link could lead out of the folder that was named.
    if (entry.path().extension() == ".rules" && entry.is_regular_file() && !entry.is_symlink())
      files.push_back(entry.path());
  }
  if (files.empty()) throw CommandError(path + " holds no .rules file");
  std::sort(files.begin(), files.end());
  return files;
}

std::string with_windows_line_ends(std::string_view text) {
  std::string result;
  for (const char byte : text) {
    if (byte == '\n') result += '\r';
    result += byte;
  }
  return result;
}

/// False if the file has mistakes, or would change and may not.
bool format_file(const std::string& path, bool check_only) {
  const std::string bytes = read_input_file(path);
  if (bytes.size() > max_file_bytes)
    throw CommandError(fmt::format("{} is larger than {} MB", path, max_file_bytes >> 20U));
  Sources sources;
  Diagnostics diagnostics;
  std::optional<std::string> text = format_rules(sources, sources.add(path, decode_text(bytes)), diagnostics);
  print_diagnostics(diagnostics, sources);
  if (!text) return false;
  if (path == "-" && !check_only) {
    print(*text);
    return true;
  }
  if (bytes.find("\r\n") != std::string::npos) text = with_windows_line_ends(*text);
  if (*text == bytes) return true;
  if (!check_only) write_output_file(path, *text);
  print_line(check_only ? path + " is not formatted" : "Formatted " + path);
  return !check_only;
}

int run_fmt(const Arguments& arguments) {
  bool all_well = true;
  for (const std::string& path : arguments.texts("PATH")) {
    for (const std::string& file : files_to_format(path)) {
      if (!format_file(file, arguments.has("--check"))) all_well = false;
    }
  }
  return all_well ? exit_success : exit_failure;
}

}  // namespace

Command fmt_command() {
  return {
      .name = "fmt",
      .role = Role::author,
      .summary = "Tidy the indentation and spacing of rules files",
      .details =
          "Comments, line breaks and aligned columns are kept. A file with a syntax error is left as it is.",
      .arguments = {{"PATH", "", "A .rules file, a folder of them, or - for standard input and output",
                     Takes::several},
                    {"--check", "", "Change nothing, and fail if a file would change"}},
      .examples = {"muster fmt my-campaign", "muster fmt house.rules --check"},
      .run = run_fmt};
}

}  // namespace muster
