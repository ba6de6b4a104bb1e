#include "front/cli/printing/output.hpp"

#include <fmt/core.h>

#include <array>

#include "front/cli/command.hpp"
#include "publish/document/document.hpp"
#include "support/platform/process.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

void emit_styled(Stream stream, std::string_view text, Style style) {
  static constexpr std::array codes = {"0", "1", "2", "32", "1;33", "1;31"};
  const std::string safe = terminal_safe(text);
  if (style == Style::plain || !has_colour(stream)) return platform::write(stream, safe);
  platform::write(stream, fmt::format("\x1b[{}m{}\x1b[0m", codes.at(static_cast<std::size_t>(style)), safe));
}

void print_hint(std::string_view hint) {
  if (!hint.empty()) print_note(fmt::format("  = {}", hint));
}

}  // namespace

bool has_colour(Stream stream) {
  return is_terminal(stream) && platform::environment_variable("NO_COLOR").empty() &&
         platform::environment_variable("TERM") != "dumb";
}

void print(std::string_view text, Style style) { emit_styled(Stream::out, text, style); }

void print_line(std::string_view text, Style style) {
  print(text, style);
  print("\n");
}

void print_table(const std::vector<std::vector<std::string>>& rows, std::string_view indent) {
  for (const std::string& line : split_at(write_text(Table{.rows = rows}), '\n')) {
    print_line(std::string(indent) + line);
  }
}

int print_result(std::string_view text) {
  print(text);
  return exit_success;
}

void Headings::show(const std::string& heading) {
  if (heading != last_) print_line(heading, Style::bold);
  last_ = heading;
}

void print_note(std::string_view text, Style style) {
  emit_styled(Stream::err, text, style);
  platform::write(Stream::err, "\n");
}

void print_warning(std::string_view message, std::string_view hint) {
  emit_styled(Stream::err, "warning", Style::warning);
  print_note(fmt::format(": {}", message));
  print_hint(hint);
}

void print_error(std::string_view message, std::string_view hint) {
  constexpr std::string_view rendered = "error: ";  // a rule's failure arrives as a whole diagnostic
  if (message.starts_with(rendered)) message.remove_prefix(rendered.size());
  emit_styled(Stream::err, "error", Style::bad);
  print_note(fmt::format(": {}", trimmed(message)));
  print_hint(hint);
}

void print_error(const service::Error& error) {
  if (error.problems.empty()) print_error(error.what());
  print_problems(error.problems, error.kind == service::Error::Kind::mistakes ? "\n" : "");
  if (error.is_withheld)
    print_hint("The umpire sees the reason without --as or --public, or with --full-errors.");
  print_hint(error.hint);
}

void print_problems(const service::Problems& problems, std::string_view after) {
  for (const Diagnostic& diagnostic : problems.diagnostics)
    platform::write(Stream::err,
                    render(diagnostic, *problems.sources, has_colour(Stream::err)).append(after));
}

void print_progress(std::string_view text) {
  if (is_terminal(Stream::err)) platform::write(Stream::err, "\r\x1b[K" + terminal_safe(text));
}

}  // namespace muster
