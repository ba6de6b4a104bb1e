// The formatter's view of a file: lines of tokens, each knowing where it stood and what the tree says of it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "grammar/syntax.hpp"
#include "grammar/tokens.hpp"

namespace muster::layout {

struct Piece : Token {
  int column = 0;  ///< where it stood, from 0
  int end_column = 0;
  int gap = 0;            ///< the columns between it and the word before
  std::size_t reach = 0;  ///< where the longest construct that starts with it ends
  bool infix = false;     ///< a `-` or `+` between two operands
};

struct Line {
  std::vector<Piece> words;  ///< never empty
  bool after_blank = false;
  bool in_table = false;  ///< among a table's rows
  int indent = 0;         ///< where it is to start

  [[nodiscard]] int old_indent() const { return words.front().column; }
};

std::vector<Line> lines_of(std::string_view text, const Node& tree);

/// Two columns for each open `{`. A continued line, and a table's row, keeps its offset from the others.
void indent(std::vector<Line>& lines);

/// The text, with the usual spaces between words but wider ones kept where they make a column
/// or group the items of a list.
std::string written(const std::vector<Line>& lines);

}  // namespace muster::layout
