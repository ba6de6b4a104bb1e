#include <fmt/core.h>

#include <algorithm>

#include "compile/load/file_source.hpp"
#include "front/cli/commands.hpp"
#include "front/cli/files.hpp"
#include "front/cli/printing/output.hpp"
#include "grammar/format/formatter.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

void find_rules_files(const platform::Path& folder, std::vector<std::string>& files) {
  for (const platform::Path& path : platform::list_folder(folder)) {
    if (platform::is_link(path)) continue;  // it could lead out of the folder that was named
    if (platform::is_folder(path)) find_rules_files(path, files);
    if (path.extension() == ".rules" && platform::is_file(path)) files.push_back(path.string());
  }
}

std::vector<std::string> files_to_format(const std::string& path) {
  if (!platform::is_folder(path)) {
    refuse_link(path);
    if (path == "-" || path.ends_with(".rules")) return {path};
    throw CommandError(path + " is not a folder or a .rules file");
  }
  std::vector<std::string> files;
  find_rules_files(path, files);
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
  const bool to_standard_output = path == "-" && !check_only;
  if (!to_standard_output && bytes.find("\r\n") != std::string::npos) text = with_windows_line_ends(*text);
  if (encoding_of(bytes) == Encoding::windows_1252) {
    text = with_original_bytes(*text, bytes);
    if (!text) refuse_to_rewrite_guess(path, bytes);
    if (to_standard_output && is_terminal(Stream::out)) text = decode_text(*text);
  }
  if (to_standard_output) {
    encoding_of(*text) == Encoding::utf8 ? print(*text) : platform::write(Stream::out, *text);
    return true;
  }
  if (*text == bytes) return true;
  if (!check_only) write_user_file(path, *text);
  print_line(check_only ? path + " is not formatted" : "Formatted " + path);
  return !check_only;
}

int run_fmt(const Arguments& arguments) {
  bool all_well = true;
  for (const std::string& path : arguments.texts("PATH")) {
    for (const std::string& file : files_to_format(path)) {
      try {
        if (!format_file(file, arguments.has("--check"))) all_well = false;
      } catch (const platform::FileError& error) {
        print_error(error.what(), error.hint);
        all_well = false;
      }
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
