#include "grammar/format/layout.hpp"

#include <algorithm>
#include <initializer_list>
#include <limits>
#include <map>
#include <set>

#include "grammar/tree.hpp"
#include "support/text.hpp"

namespace muster::layout {
namespace {

constexpr int indent_step = 2;
constexpr int comment_gap = 2;

bool is_one_of(const Token& token, std::initializer_list<std::string_view> spellings) {
  return std::find(spellings.begin(), spellings.end(), token.text) != spellings.end();
}

bool opens(const Token& token) { return is_one_of(token, {"(", "[", "{"}); }
bool closes(const Token& token) { return is_one_of(token, {")", "]", "}"}); }
bool is_comment(const Token& token) { return token.kind == Token::Kind::comment; }

bool is_spaced_operator(const Piece& word) {
  return word.infix || is_one_of(word, {"=", "==", "!=", "<", "<=", ">", ">=", "+=", "-=", "*", "->", "<->"});
}

int column_after(int column, std::string_view text) {
  if (const std::size_t line_end = text.rfind('\n'); line_end != std::string_view::npos) {
    column = 0;
    text.remove_prefix(line_end + 1);
  }
  const auto tabs = std::count(text.begin(), text.end(), '\t');
  return column + static_cast<int>(display_width(text) + tabs * indent_step);
}

/// Where lines start within one pair of braces, or in the file.
struct Level {
  int indent = 0;
  int open_brackets = 0;       ///< round and square ones, since the brace
  const Line* item = nullptr;  ///< the first line of the latest item
  std::size_t item_end = 0;
  bool hangs = false;  ///< its first item is on the line of the brace, and the others may line up with that
};

class Indenter {
 public:
  explicit Indenter(std::vector<Line>& lines) : lines_(lines) {}

  void run() {
    for (auto line = lines_.begin(); line != lines_.end(); ++line) {
      if (line->in_table && (line == lines_.begin() || !(line - 1)->in_table)) measure_table(line);
      place(*line);
      for (const Piece& word : line->words) pass(word, *line);
    }
  }

 private:
  void measure_table(std::vector<Line>::iterator line) {
    table_depth_ = levels_.size();
    table_margin_ = std::numeric_limits<int>::max();
    for (; line != lines_.end() && line->in_table; ++line) {
      if (!is_comment(line->words.front())) table_margin_ = std::min(table_margin_, line->old_indent());
    }
  }

  /// How far right of its item's first line a continued line must stand, or -1 for a new item.
  [[nodiscard]] int least_offset(const Line& line) const {
    const Piece& first = line.words.front();
    if (first.begin >= levels_.back().item_end) return -1;
    const bool after_comma = last_ == "," && levels_.back().open_brackets == 0;
    return after_comma || closes(first) || is_one_of(first, {"else", "then", "{"}) ? 0 : indent_step;
  }

  void place(Line& line) {
    Level& level = levels_.back();
    const Piece& first = line.words.front();
    if (first.text == "}") {
      line.indent = level.indent - indent_step;
    } else if (const int least = least_offset(line); least >= 0) {
      line.indent = level.item->indent + std::max(least, line.old_indent() - level.item->old_indent());
    } else if (level.hangs && !line.in_table) {
      line.indent = std::max(level.indent, level.item->indent + line.old_indent() - level.item->old_indent());
    } else {
      const bool is_row = line.in_table && levels_.size() == table_depth_ && !is_comment(first);
      line.indent = level.indent + (is_row ? line.old_indent() - table_margin_ : 0);
      if (!is_comment(first)) level.item = &line;
    }
  }

  void pass(const Piece& word, const Line& line) {
    if (is_comment(word)) return;
    last_ = word.text;
    Level& level = levels_.back();
    level.item_end = std::max(level.item_end, word.reach);
    if (word.text == "{") {
      const bool inside_item = level.item == nullptr || level.open_brackets > 0;
      levels_.push_back({(inside_item ? line : *level.item).indent + indent_step});
    } else if (word.text == "}") {
      levels_.pop_back();
    } else if (opens(word) || closes(word)) {
      level.open_brackets += opens(word) ? 1 : -1;
    }
    if (word.text != "{" && levels_.back().item == nullptr) {
      levels_.back().item = &line;
      levels_.back().hangs = true;
    }
  }

  std::vector<Line>& lines_;
  std::vector<Level> levels_{1};
  std::string_view last_;
  std::size_t table_depth_ = 0;
  int table_margin_ = 0;
};

/// Whether a bracket touches a name, or `..` its ends, has meaning, so there the author decides.
int usual_gap(const Piece& before, const Piece& word) {
  if (is_comment(word)) return comment_gap;
  if (is_one_of(word, {",", ";", ":", ")", "]", "?"}) || is_one_of(before, {"(", "[", "@"})) return 0;
  if (before.text == "{" && word.text == "}") return 0;
  if (is_spaced_operator(before) || is_spaced_operator(word)) return 1;
  if (is_one_of(before, {",", ";", ":", "{", "}"}) || is_one_of(word, {"{", "}"})) return 1;
  return std::min(word.gap, 1);
}

/// Whether a line close by has a word that starts in the same column, or for a number ends there.
bool makes_column(const std::vector<Line>& lines, std::size_t index, const Piece& word) {
  constexpr std::size_t near = 6;
  const auto lines_up = [&](const Line& line) {
    const auto found =
        std::partition_point(line.words.begin() + 1, line.words.end(),
                             [&](const Piece& other) { return other.end_column <= word.column; });
    if (found == line.words.end()) return false;
    return (found->gap > 0 && found->column == word.column) ||
           (word.kind == Token::Kind::number && found->end_column == word.end_column);
  };
  for (std::size_t above = index; above > 0 && index - above < near && !lines[above].after_blank; --above) {
    if (lines_up(lines[above - 1])) return true;
  }
  for (std::size_t below = index + 1;
       below < lines.size() && below - index <= near && !lines[below].after_blank; ++below) {
    if (lines_up(lines[below])) return true;
  }
  return false;
}

void write_line(std::string& text, const std::vector<Line>& lines, std::size_t index) {
  const Line& line = lines[index];
  const int shift = line.indent - line.old_indent();
  int column = 0;
  const Piece* before = nullptr;
  for (const Piece& word : line.words) {
    int gap = before == nullptr ? line.indent : usual_gap(*before, word);
    if (before != nullptr && word.gap > std::max(gap, 1) &&
        (line.in_table || (before->text == "," && !is_comment(word)) || makes_column(lines, index, word))) {
      gap = std::max({gap, 1, word.column + shift - column});
    }
    text.append(gap, ' ');
    text += is_comment(word) ? trimmed(word.text) : word.text;
    column = column_after(column + gap, word.text);
    before = &word;
  }
  text += '\n';
}

}  // namespace

std::vector<Line> lines_of(std::string_view text, const Node& tree) {
  std::set<std::size_t> infix;
  std::map<std::size_t, std::size_t> reach;
  std::vector<Span> tables;
  for_each_node(tree, [&](const Node& node) {
    if (&node != &tree) reach[node.span.begin] = std::max<std::size_t>(reach[node.span.begin], node.span.end);
    if (node.is(Syntax::binary) && (node.text == "-" || node.text == "+")) infix.insert(node.text_span.begin);
    if (node.is(Syntax::table)) tables.push_back(find_clause(node, "body")->span);
  });

  std::vector<Line> lines;
  auto table = tables.begin();
  int newlines = 1;
  int column = 0;
  std::size_t last_end = 0;
  for (const Token& token : tokenise(text)) {
    const int start = column_after(column, text.substr(last_end, token.begin - last_end));
    const int gap = start - column;
    column = column_after(start, token.text);
    last_end = token.end();
    if (token.kind == Token::Kind::newline) {
      ++newlines;
      continue;
    }
    while (table != tables.end() && token.end() >= table->end) ++table;
    if (newlines > 0)
      lines.push_back({{}, newlines > 1, table != tables.end() && token.begin > table->begin});
    newlines = 0;
    lines.back().words.push_back(
        {token, start, column, gap, reach[token.begin], infix.contains(token.begin)});
  }
  return lines;
}

void indent(std::vector<Line>& lines) { Indenter(lines).run(); }

std::string written(const std::vector<Line>& lines) {
  std::string text;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const bool at_edge =
        index == 0 || opens(lines[index - 1].words.back()) || closes(lines[index].words.front());
    if (lines[index].after_blank && !at_edge) text += '\n';
    write_line(text, lines, index);
  }
  return text;
}

}  // namespace muster::layout
