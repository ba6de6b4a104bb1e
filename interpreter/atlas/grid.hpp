// Hexes and squares: where each cell lies, what adjoins it, and what is printed in it.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "atlas/polygons.hpp"

namespace muster::atlas {

/// By the numbers of its label. The column or row that is lettered A is 1.
struct Cell {
  int column = 0;
  int row = 0;

  auto operator<=>(const Cell&) const = default;
};

/// It measures so that the centres of neighbours are 1 apart.
struct Grid {
  enum class Cells : std::uint8_t { flat_hexes, pointy_hexes, squares };
  Cells cells = Cells::flat_hexes;
  /// Whether it is the odd columns of flat hexes that stand half a step lower, or the even ones. Of pointy
  /// hexes, rows stand to the right.
  bool shifts_odd = false;

  [[nodiscard]] Point centre_of(Cell cell) const;
  /// About its centre.
  [[nodiscard]] Ring corners() const;
  /// Those that share a side with it.
  [[nodiscard]] std::vector<Cell> neighbours_of(Cell cell) const;
  /// Nothing unless they are neighbours.
  [[nodiscard]] std::optional<Stroke> side_between(Cell a, Cell b) const;
};

/// A way to label cells, learnt from the first cell's label.
class Labelling {
 public:
  /// Such as "0101", "0000", "A1" or "A01", where the column comes first; or any of them with " by rows".
  static std::optional<Labelling> like(std::string_view example);

  [[nodiscard]] Cell first() const { return first_; }
  /// Nothing if it has more digits than there is room for, or is before A.
  [[nodiscard]] std::optional<std::string> label_of(Cell cell) const;

 private:
  Cell first_;
  bool is_lettered_ = false;
  bool by_rows_ = false;
  std::size_t digits_ = 1;  ///< of each number
};

/// A is 1 and AA is 27, as in a spreadsheet. Nothing unless it is one or two letters.
std::optional<int> number_of_letters(std::string_view letters);

}  // namespace muster::atlas
