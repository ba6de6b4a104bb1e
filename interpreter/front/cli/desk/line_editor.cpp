#include "front/cli/desk/line_editor.hpp"

#include <algorithm>

#include "front/cli/printing/output.hpp"
#include "support/text.hpp"
#include "support/user_files.hpp"

namespace muster {
namespace {

std::u32string common_start(const std::vector<std::string>& lines) {
  std::u32string common = to_code_points(lines.front());
  for (const std::string& line : lines) {
    const std::u32string other = to_code_points(line);
    common.erase(std::mismatch(common.begin(), common.end(), other.begin(), other.end()).first, common.end());
  }
  return common;
}

/// The choices, from the word in which they part ways.
std::string choices_among(std::vector<std::string> lines) {
  const std::size_t word = to_utf8(common_start(lines)).rfind(' ') + 1;
  for (std::string& line : lines) line.erase(0, word);
  return terminal_safe(join(wrapped(join(lines, ", "), 80), "\n")) + "\n";
}

platform::LineEditor::Completion completion_of(const std::string& typed,
                                               const std::vector<std::string>& lines) {
  if (lines.empty()) return {};
  std::u32string common = common_start(lines);
  if (lines.size() > 1 && common.size() <= to_code_points(typed).size())
    return {.choices = choices_among(lines)};
  if (lines.size() == 1 && !common.ends_with(U' ') && !common.ends_with(U'/')) common += U' ';
  return {.line = on_one_line(to_utf8(common))};
}

}  // namespace

LineEditor::LineEditor(Console& console, Completer completer) : console_(console) {
  if (!is_terminal(Stream::in) || !is_terminal(Stream::out)) return;
  terminal_.emplace([lines_for = std::move(completer)](const std::string& typed) {
    return completion_of(typed, lines_for(typed));
  });
}

std::optional<std::string> LineEditor::read(const std::string& prompt) {
  if (!terminal_) print(prompt);
  console_.finish_output();
  const std::optional<std::string> typed =
      terminal_ ? terminal_->read(on_one_line(prompt)) : platform::read_line(max_input_bytes);
  if (!typed) {
    print_line();
    return std::nullopt;
  }
  std::string line(trimmed(decode_text(*typed)));
  if (terminal_ && !line.empty()) terminal_->remember(line);
  if (!is_terminal(Stream::in)) print_line(line);
  return line;
}

}  // namespace muster
