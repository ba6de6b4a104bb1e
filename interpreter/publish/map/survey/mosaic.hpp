// From a grid of numbered cells to smooth outlines. Smoothing moves the grid's corners, which
// neighbours share, so outlines that met before still meet exactly.
#pragma once

#include <array>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "atlas/polygons.hpp"

namespace muster {

class Mosaic {
 public:
  /// Covers paper of this size with cells about `step` wide.
  Mosaic(Point size, double step);

  [[nodiscard]] Point centre(int cell) const;
  [[nodiscard]] std::vector<int> cells_in(const Box& box) const;
  /// The nearest, for a point that is off the paper.
  [[nodiscard]] int cell_at(Point point) const;
  /// The four that share a side with it; -1 for any that would be off the paper.
  [[nodiscard]] std::array<int, 4> beside(int cell) const;
  [[nodiscard]] bool is_at_edge(int cell) const;
  /// By cell: whether a walk over `open` cells leads there from one that is a `start`.
  [[nodiscard]] std::vector<bool> reached(const std::function<bool(int)>& start,
                                          const std::function<bool(int)>& open) const;

  /// How a shape lies on the cells.
  struct Cover {
    std::vector<bool> inside;      ///< by cell, of its centre
    std::vector<bool> cut_across;  ///< by cell: the shape's edge passes between it and the next in its row
    std::vector<bool> cut_down;    ///< the same, for the next in its column

    /// Of two neighbours. It finds a strait too narrow to have cells of its own.
    [[nodiscard]] bool parts(int a, int b) const {
      return inside[a] != inside[b] || (std::abs(a - b) == 1 ? cut_across : cut_down)[std::min(a, b)];
    }
  };
  [[nodiscard]] Cover cover_of(const atlas::Shape& shape) const;
  /// Gives how many cells that is.
  std::ptrdiff_t fill(const atlas::Shape& shape, int number);
  /// Gives each cell that is `blank` the nearest other number, if there is one within the distance.
  void grow(int blank, double distance);

  /// Call once the cells are numbered, and before what follows.
  void smooth();
  /// An outline round each group. `group_of` takes a cell's number and gives a negative one for no group.
  [[nodiscard]] std::vector<std::string> outlines(std::size_t groups,
                                                  const std::function<int(int)>& group_of) const;
  struct Border {
    double length = 0;
    std::string outline;
  };
  /// Between each two numbers, the lower first.
  [[nodiscard]] std::map<std::pair<int, int>, Border> borders() const;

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
