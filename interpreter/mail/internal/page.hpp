// Lines of text, laid out from a stream of words and breaks as a browser would show them.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "mail/internal/budget.hpp"

namespace muster::mail {

struct Look {
  std::size_t quote_depth = 0;
  bool is_struck = false;
  bool keeps_spaces = false;
  bool keeps_lines = false;
};

class Page {
 public:
  explicit Page(Budget& budget) : budget_(budget) {}

  void write(std::string_view text, const Look& look);
  /// Ends the line, even an empty one.
  void break_line(const Look& look);
  /// Ends the line if it has begun.
  void end_line();
  /// The edge of a block ends the line too, unless it is also the edge of a table's cell.
  void block_edge();
  void cell_edge(bool opens);

  /// Grows with whatever is written.
  std::size_t progress() const { return progress_; }
  std::string finish();

 private:
  void put(std::string_view letter, const Look& look);
  void close_strike();

  Budget& budget_;
  std::string text_;
  std::string line_;
  std::size_t progress_ = 0;
  std::size_t spaces_ = 0;  ///< held back, so that none ends a line or a strike
  bool has_begun_ = false;
  bool is_striking_ = false;
  bool wants_space_ = false;
  bool wants_break_ = false;
  bool is_cell_empty_ = false;
};

}  // namespace muster::mail
