#include "grammar/prose.hpp"

#include <algorithm>

#include "grammar/parser.hpp"
#include "grammar/tokens.hpp"
#include "grammar/tree.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

/// The comment with spaces for its marks and for whatever stands between its lines, so that every word keeps
/// its offset. A line end is left only before an empty line or a bullet.
std::string unmarked(std::string_view comment) {
  std::string text(comment.size(), ' ');
  for (const std::string_view line : split(comment, "\n")) {
    const std::size_t mark = after_spaces(line, 0);
    if (!line.substr(mark).starts_with("##") || line.substr(mark).starts_with("###")) continue;
    const std::string_view words = line.substr(mark + 2);
    const auto at = static_cast<std::size_t>(words.data() - comment.data());
    text.replace(at, words.size(), words);
    if (trimmed(words).empty() || trimmed(words).starts_with("- ")) text[at - 1] = '\n';
  }
  return text;
}

/// Just past the brace that closes the one at `open`, or npos.
std::size_t after_braces(std::string_view text, std::size_t open) {
  int depth = 0;
  for (std::size_t at = open; at < text.size() && text[at] != '\n'; ++at) {
    if (text[at] == '\\') {
      ++at;
    } else if (text[at] == '{') {
      ++depth;
    } else if (text[at] == '}' && --depth == 0) {
      return at + 1;
    }
  }
  return std::string_view::npos;
}

Span moved(Span span, Span home) { return {home.file, home.begin + span.begin, home.begin + span.end}; }

void move_tree(Node& node, Span home) {
  node.span = moved(node.span, home);
  node.text_span = moved(node.text_span, home);
  for (Node& child : children_of(node)) move_tree(child, home);
}

class ProseReader {
 public:
  ProseReader(const Sources& sources, ast::Note note, Diagnostics& diagnostics)
      : home_(note.text_span()), text_(sources.text(home_)), diagnostics_(diagnostics) {
    if (note.is_doc()) {
      text_ = unmarked(text_);
    } else {
      std::ranges::replace(text_, '\n', ' ');
    }
  }

  std::vector<ProsePart> read() {
    for (std::size_t at = 0; at < text_.size();) at = read_from(at);
    return std::move(parts_);
  }

 private:
  /// Gives where it stopped.
  std::size_t read_from(std::size_t at) {
    if (text_[at] == '{') return read_figure(at);
    if (text_[at] == '\\' && text_.find_first_of("{}\"\\", at + 1) == at + 1) return keep(at + 1, at + 2);
    if (text_[at] == '`') {
      const std::size_t end = text_.find_first_of("`\n", at + 1);
      return end != std::string::npos && text_[end] == '`' ? keep(at + 1, end) + 1 : at + 1;
    }
    return keep(at, std::min(text_.find_first_of("{\\`", at + 1), text_.size()));
  }

  std::size_t keep(std::size_t begin, std::size_t end) {
    if (parts_.empty() || parts_.back().figure) parts_.emplace_back();
    parts_.back().text += text_.substr(begin, end - begin);
    return end;
  }

  std::size_t read_figure(std::size_t open) {
    const std::size_t end = after_braces(text_, open);
    if (end == std::string::npos) {
      diagnostics_.error(span_of(open, open + 1), "this brace is never closed");
      return keep(open, std::min(text_.find('\n', open), text_.size()));
    }
    const Span span = span_of(open, end);
    Sources alone;
    Diagnostics mistakes;
    const std::string written = text_.substr(open, end - open);
    Node figure = parse_insertion(alone, alone.add("", written), mistakes);
    if (mistakes.has_errors()) {
      diagnostics_.error(span, mistakes.sorted().front().message);
      return keep(open, end);
    }
    move_tree(figure, span);
    parts_.push_back({written, span, std::move(figure)});
    return end;
  }

  [[nodiscard]] Span span_of(std::size_t begin, std::size_t end) const {
    return moved({0, static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end)}, home_);
  }

  Span home_;
  std::string text_;
  Diagnostics& diagnostics_;
  std::vector<ProsePart> parts_;
};

}  // namespace

std::vector<ProsePart> parse_prose(const Sources& sources, ast::Note note, Diagnostics& diagnostics) {
  return ProseReader(sources, note, diagnostics).read();
}

}  // namespace muster
