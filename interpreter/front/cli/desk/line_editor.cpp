#include "front/cli/desk/line_editor.hpp"

#include <histedit.h>

#include <algorithm>
#include <clocale>
#include <cstdio>
#include <iostream>

#include "front/cli/output.hpp"
#include "support/text.hpp"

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

/// Lists the choices from the word in which they part ways.
void list_choices(std::vector<std::string> lines) {
  const std::size_t word = to_utf8(common_start(lines)).rfind(' ') + 1;
  for (std::string& line : lines) line.erase(0, word);
  print_line();
  for (const std::string& row : wrapped(join(lines, ", "), 80)) print_line(row);
  finish_output();
}

}  // namespace

class LineEditor::Terminal {
 public:
  explicit Terminal(Completer completer) : completer_(std::move(completer)) {
    constexpr int lines_remembered = 1000;
    HistEvent event{};
    history(history_.get(), &event, H_SETSIZE, lines_remembered);
    history(history_.get(), &event, H_SETUNIQUE, 1);
    EditLine* editor = editor_.get();
    el_set(editor, EL_CLIENTDATA, this);
    el_set(editor, EL_EDITOR, "emacs");
    el_set(editor, EL_SIGNAL, 1);
    el_set(editor, EL_HIST, history, history_.get());
    el_set(editor, EL_PROMPT, +[](EditLine* self) { return owner(self).prompt_.c_str(); });
    // The narrow form of this call copies its two names and never frees them.
    el_wset(
        editor, EL_ADDFN, L"complete", L"Complete the word",
        +[](EditLine* self, wint_t /*key*/) { return owner(self).complete(); });
    el_set(editor, EL_BIND, "^I", "complete", nullptr);
    el_set(editor, EL_BIND, "^R", "em-inc-search-prev", nullptr);
  }

  std::optional<std::string> read(const std::string& prompt) {
    prompt_ = on_one_line(prompt);
    int length = 0;
    const char* line = el_gets(editor_.get(), &length);
    if (line == nullptr) return std::nullopt;
    std::string text(trimmed(line));
    HistEvent event{};
    if (!text.empty()) history(history_.get(), &event, H_ENTER, text.c_str());
    return text;
  }

 private:
  static Terminal& owner(EditLine* editor) {
    void* self = nullptr;
    el_get(editor, EL_CLIENTDATA, &self);
    return *static_cast<Terminal*>(self);
  }

  /// libedit is C, so no exception may leave this.
  unsigned char complete() noexcept {
    try {
      const LineInfo* line = el_line(editor_.get());
      const std::string typed(line->buffer, line->cursor);
      return extend(to_code_points(typed).size(), completer_(typed));
    } catch (const std::exception&) {
      return CC_ERROR;
    }
  }

  unsigned char extend(std::size_t typed, const std::vector<std::string>& lines) {
    if (lines.empty()) return CC_ERROR;
    std::u32string common = common_start(lines);
    if (lines.size() > 1 && common.size() <= typed) {
      list_choices(lines);
      return CC_REDISPLAY;
    }
    if (lines.size() == 1 && !common.ends_with(U' ') && !common.ends_with(U'/')) common += U' ';
    el_deletestr(editor_.get(), static_cast<int>(typed));
    el_insertstr(editor_.get(), on_one_line(to_utf8(common)).c_str());
    return CC_REFRESH;
  }

  Completer completer_;
  std::string prompt_;
  std::unique_ptr<History, void (*)(History*)> history_{history_init(), history_end};
  std::unique_ptr<EditLine, void (*)(EditLine*)> editor_{el_init("muster", stdin, stdout, stderr), el_end};
};

LineEditor::LineEditor(Completer completer) {
  if (!is_terminal(Stream::in) || !is_terminal(Stream::out)) return;
  // All of Muster's text is UTF-8, whatever the locale; libedit drops what its locale cannot read.
  if (std::setlocale(LC_CTYPE, "C.UTF-8") == nullptr) (void)std::setlocale(LC_CTYPE, "");
  terminal_ = std::make_unique<Terminal>(std::move(completer));
}

LineEditor::~LineEditor() = default;

std::optional<std::string> LineEditor::read(const std::string& prompt) {
  if (!terminal_) print(prompt);
  finish_output();
  std::optional<std::string> line;
  if (terminal_) {
    line = terminal_->read(prompt);
  } else if (std::string bytes; std::getline(std::cin, bytes)) {
    line = std::string(trimmed(decode_text(bytes)));
    if (!is_terminal(Stream::in)) print_line(*line);
  }
  if (!line) print_line();
  return line;
}

}  // namespace muster
