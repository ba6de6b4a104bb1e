// From a grid of numbered cells to smooth outlines. Smoothing moves the grid's corners, which
// neighbours share, so outlines that met before still meet exactly.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "publish/document/geometry.hpp"

namespace muster {

class Mosaic {
 public:
  /// Covers paper of this size with cells about `step` wide.
  Mosaic(Point size, double step);

  [[nodiscard]] Point centre(int cell) const;
  [[nodiscard]] std::vector<int> cells_in(const Box& box) const;
  [[nodiscard]] bool is_at_edge(int cell) const;
  /// By cell: whether a walk over `open` cells leads there from one that is a `start`.
  [[nodiscard]] std::vector<bool> reached(const std::function<bool(int)>& start,
                                          const std::function<bool(int)>& open) const;

  /// Call once the cells are numbered, and before what follows.
  void smooth();
  /// An outline round each group. `group_of` takes a cell's number and gives a negative one for no group.
  [[nodiscard]] std::vector<std::string> outlines(std::size_t groups,
                                                  const std::function<int(int)>& group_of) const;
  /// The lines between cells whose numbers are `chosen`.
  [[nodiscard]] std::string edges(const std::function<bool(int, int)>& chosen) const;
  /// About how long the border is between each two numbers, the lower first.
  [[nodiscard]] std::map<std::pair<int, int>, double> borders() const;

  std::vector<int> cells;  ///< row by row

 private:
  /// Between two corners, with a cell on its right and a different one on its left.
  struct Edge {
    int from;
    int to;
    int right;
    int left;
  };
  static constexpr int off_paper = -1000;

  [[nodiscard]] int number_at(int column, int row) const;
  [[nodiscard]] bool is_on_rim(int corner) const;
  [[nodiscard]] std::string chained(std::multimap<int, int> steps) const;

  int columns_;
  int rows_;
  Point step_;
  std::vector<Edge> edges_;  ///< each both ways
  std::vector<Point> corners_;
  std::vector<int> degrees_;
};

}  // namespace muster
