#include "front/cli/output.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstdlib>

#include "front/cli/command.hpp"
#include "publish/document/document.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

void emit(Stream stream, std::string_view bytes) {
  if (stream == Stream::err) (void)std::fflush(stdout);  // keeps the two in order on one screen
  (void)std::fwrite(bytes.data(), 1, bytes.size(), stream == Stream::err ? stderr : stdout);
}

void emit_styled(Stream stream, std::string_view text, Style style) {
  static constexpr std::array codes = {"0", "1", "2", "32", "1;33", "1;31"};
  const std::string safe = terminal_safe(text);
  if (style == Style::plain || !has_colour(stream)) return emit(stream, safe);
  emit(stream, fmt::format("\x1b[{}m{}\x1b[0m", codes.at(static_cast<std::size_t>(style)), safe));
}

}  // namespace

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) != 0; }

bool has_colour(Stream stream) {
  const char* refused = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  return is_terminal(stream) && (refused == nullptr || *refused == '\0') &&
         (terminal == nullptr || std::string_view(terminal) != "dumb");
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

void finish_output() {
  if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return;
  std::clearerr(stdout);
  throw CommandError("the output could not be written", "Is the disk full?");
}

void Headings::show(const std::string& heading) {
  if (heading != last_) print_line(heading, Style::bold);
  last_ = heading;
}

void print_note(std::string_view text, Style style) {
  emit_styled(Stream::err, text, style);
  emit(Stream::err, "\n");
}

void print_warning(std::string_view message) {
  emit_styled(Stream::err, "warning", Style::warning);
  print_note(fmt::format(": {}", message));
}

void print_error(std::string_view message, std::string_view hint) {
  constexpr std::string_view rendered = "error: ";  // a rule's failure arrives as a whole diagnostic
  if (message.starts_with(rendered)) message.remove_prefix(rendered.size());
  emit_styled(Stream::err, "error", Style::bad);
  print_note(fmt::format(": {}", trimmed(message)));
  if (!hint.empty()) print_note(fmt::format("  = {}", hint));
}

void print_diagnostic(const Diagnostic& diagnostic, const Sources& sources) {
  emit(Stream::err, render(diagnostic, sources, has_colour(Stream::err)));
}

void print_diagnostics(const Diagnostics& diagnostics, const Sources& sources) {
  for (const Diagnostic& diagnostic : diagnostics.sorted()) {
    print_diagnostic(diagnostic, sources);
    emit(Stream::err, "\n");
  }
}

void print_progress(std::string_view text) {
  if (is_terminal(Stream::err)) emit(Stream::err, "\r\x1b[K" + terminal_safe(text));
}

}  // namespace muster
