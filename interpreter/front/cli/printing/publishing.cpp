#include "front/cli/printing/publishing.hpp"

#include <filesystem>

#include "front/cli/files.hpp"
#include "front/cli/printing/output.hpp"

namespace muster {

Argument format_option() { return {"--format", "FORMAT", "text, markdown or html"}; }

Argument out_file_option() {
  return {"--out", "FILE", "Write a file, in the format that its extension names"};
}

Format chosen_format(const Arguments& arguments, Format usual) {
  arguments.refuse_both("--format", "--json");
  if (arguments.json()) return Format::json;
  if (arguments.has("--format"))
    return format_named(arguments.choice("--format", {"text", "markdown", "html"})).value_or(usual);
  const std::string extension = std::filesystem::path(arguments.text("--out")).extension().string();
  return extension.empty() ? usual : format_named(extension.substr(1)).value_or(usual);
}

void publish_file(const Arguments& arguments, const std::string& path, const std::string& bytes) {
  if (arguments.has("GAME") && platform::is_same_file(path, arguments.text("GAME"))) {
    throw CommandError(path + " is the game itself", "Give --out another name.");
  }
  write_user_file(path, bytes);
}

void publish(const Arguments& arguments, const std::string& bytes) {
  if (!arguments.has("--out")) return print(bytes);
  publish_file(arguments, arguments.text("--out"), bytes);
  print_note("Wrote " + arguments.text("--out"));
}

}  // namespace muster
