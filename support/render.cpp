// Draws a diagnostic. Whatever came from a file passes through terminal_safe.
#include <fmt/core.h>

#include <algorithm>

#include "support/diagnostic.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

/// The line on which a span starts, cut round the span and shortened to fit a screen.
struct Excerpt {
  std::string before;
  std::string marked;
  std::string after;
};

enum class Keep : std::uint8_t { start, end };

std::string shortened(std::string_view text, Keep keep) {
  constexpr std::size_t most = 120;
  constexpr std::size_t enough_bytes = 4 * (most + 2);
  if (text.size() > enough_bytes)
    text = text.substr(keep == Keep::start ? 0 : text.size() - enough_bytes, enough_bytes);
  std::u32string codes = to_code_points(terminal_safe(text));
  std::replace(codes.begin(), codes.end(), U'\t', U' ');
  if (codes.size() <= most) return to_utf8(codes);
  return to_utf8(keep == Keep::start ? codes.substr(0, most) + U'…'
                                     : U'…' + codes.substr(codes.size() - most));
}

Excerpt excerpt_of(std::string_view text, Span span) {
  const std::size_t begin = std::min<std::size_t>(span.begin, text.size());
  const std::size_t line_begin = text.substr(0, begin).rfind('\n') + 1;
  const std::size_t line_end = std::min(text.find('\n', begin), text.size());
  const std::size_t end = std::clamp<std::size_t>(span.end, begin, line_end);
  return {shortened(text.substr(line_begin, begin - line_begin), Keep::end),
          shortened(text.substr(begin, end - begin), Keep::start),
          shortened(text.substr(end, line_end - end), Keep::start)};
}

class Drawing {
 public:
  Drawing(const Diagnostic& diagnostic, const Sources& sources, bool colour)
      : diagnostic_(diagnostic), sources_(sources), colour_(colour) {
    for (const Label& label : diagnostic.labels) {
      gutter_ = std::max(gutter_, std::to_string(sources.position(label.span).line).size());
    }
  }

  std::string draw() {
    const char* title = diagnostic_.severity == Severity::error ? "error" : "warning";
    out_ = painted(title, accent()) + painted(": " + terminal_safe(diagnostic_.message), "1") + '\n';
    for (const Label& label : diagnostic_.labels) {
      if (label.span.file != 0) draw_label(label, &label == &diagnostic_.labels.front());
    }
    if (!diagnostic_.hint.empty()) draw_hint();
    return out_;
  }

 private:
  static constexpr const char* frame = "1;34";

  [[nodiscard]] const char* accent() const {
    return diagnostic_.severity == Severity::error ? "1;31" : "1;33";
  }

  [[nodiscard]] std::string painted(const std::string& text, const char* style) const {
    return colour_ ? fmt::format("\x1b[{}m{}\x1b[0m", style, text) : text;
  }

  [[nodiscard]] std::string margin(const std::string& number, char bar) const {
    return painted(fmt::format("{:>{}} {}", number, gutter_, bar), frame) + ' ';
  }

  void draw_label(const Label& label, bool primary) {
    const int line = sources_.position(label.span).line;
    const Excerpt excerpt = excerpt_of(sources_.file(label.span.file).text, label.span);
    if (label.span.file != file_) {
      out_ += std::string(gutter_, ' ') + painted("-->", frame) + ' ' +
              terminal_safe(sources_.where(label.span)) + '\n';
    }
    const std::string quoted =
        margin(std::to_string(line), '|') + excerpt.before + excerpt.marked + excerpt.after;
    if (label.span.file != file_ || quoted != quoted_) out_ += quoted + '\n';
    file_ = label.span.file;
    quoted_ = quoted;

    std::string marks(std::max<std::size_t>(1, display_width(excerpt.marked)), primary ? '^' : '-');
    if (!label.text.empty()) marks += ' ' + terminal_safe(label.text);
    out_ += margin("", '|') + std::string(display_width(excerpt.before), ' ') +
            painted(marks, primary ? accent() : frame) + '\n';
  }

  void draw_hint() {
    out_ += margin("", '=');
    for (const char byte : terminal_safe(diagnostic_.hint)) {
      out_ += byte;
      if (byte == '\n') out_.append(gutter_ + 3, ' ');
    }
    out_ += '\n';
  }

  const Diagnostic& diagnostic_;
  const Sources& sources_;
  bool colour_;
  std::size_t gutter_ = 2;
  std::uint32_t file_ = 0;  ///< of the last label drawn
  std::string quoted_;      ///< its source line
  std::string out_;
};

}  // namespace

std::string render(const Diagnostic& diagnostic, const Sources& sources, bool colour) {
  return Drawing(diagnostic, sources, colour).draw();
}

}  // namespace muster
