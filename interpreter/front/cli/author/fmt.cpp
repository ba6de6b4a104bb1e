#include "front/cli/commands.hpp"
#include "front/cli/files.hpp"
#include "front/cli/printing/output.hpp"
#include "service/author/formatting.hpp"
#include "support/encoding.hpp"

namespace muster {
namespace {

/// A terminal gets text that is safe for it, and anything else the file's own bytes.
void print_formatted(const std::string& bytes) {
  if (encoding_of(bytes) == Encoding::utf8) return print(bytes);
  is_terminal(Stream::out) ? print(decode_text(bytes)) : platform::write(Stream::out, bytes);
}

/// False if the file has mistakes, or would change and may not.
bool format_file(Console& console, const std::string& path, bool rewrite) {
  service::FormatRequest request{.path = path, .rewrite = rewrite};
  if (path == "-") request.bytes = read_input_file(path);
  const service::Formatted formatted = console.received(service::format_rules_file(request));
  print_problems(formatted.problems, "\n");
  if (!formatted.bytes) return false;
  if (request.bytes && rewrite) {
    print_formatted(*formatted.bytes);
  } else if (formatted.differs) {
    if (rewrite) console.note_change("The files were formatted all the same.");
    print_line(rewrite ? "Formatted " + path : path + " is not formatted");
  }
  return rewrite || !formatted.differs;
}

int run_fmt(Console& console, const Arguments& arguments) {
  bool all_well = true;
  for (const std::string& path : arguments.texts("PATH")) {
    for (const std::string& file : path == "-" ? std::vector{path} : service::rules_files_at(path)) {
      try {
        if (!format_file(console, file, !arguments.has("--check"))) all_well = false;
      } catch (const service::Error& error) {
        print_error(error);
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
