#include "publish/map/outlines.hpp"

#include "publish/document/svg.hpp"

namespace muster {

Mosaic::Mosaic(Point size, double step)
    : columns_(static_cast<int>(size.x / step) + 1),
      rows_(static_cast<int>(size.y / step) + 1),
      step_{size.x / columns_, size.y / rows_} {
  cells.resize(static_cast<std::size_t>(columns_) * rows_);
}

Point Mosaic::centre(int cell) const {
  const int row = cell / columns_;
  return {(cell % columns_ + 0.5) * step_.x, (row + 0.5) * step_.y};
}

std::vector<int> Mosaic::cells_in(const Box& box) const {
  const int left = std::max(0, static_cast<int>(box.low.x / step_.x));
  const int right = std::min(columns_ - 1, static_cast<int>(box.high.x / step_.x));
  const int bottom = std::min(rows_ - 1, static_cast<int>(box.high.y / step_.y));
  std::vector<int> found;
  for (int row = std::max(0, static_cast<int>(box.low.y / step_.y)); row <= bottom; ++row) {
    for (int column = left; column <= right; ++column) found.push_back(row * columns_ + column);
  }
  return found;
}

int Mosaic::number_at(int column, int row) const {
  return column < 0 || row < 0 || column >= columns_ || row >= rows_ ? off_paper
                                                                     : cells[row * columns_ + column];
}

bool Mosaic::is_on_rim(int corner) const {
  return corner % (columns_ + 1) % columns_ == 0 || corner / (columns_ + 1) % rows_ == 0;
}

bool Mosaic::is_at_edge(int cell) const {
  return cell < columns_ || cell / columns_ == rows_ - 1 || (cell + 1) % columns_ <= 1;
}

std::vector<bool> Mosaic::reached(const std::function<bool(int)>& start,
                                  const std::function<bool(int)>& open) const {
  std::vector<bool> found(cells.size());
  std::vector<int> pending;
  const auto visit = [&](int column, int row) {
    const int cell = row * columns_ + column;
    if (number_at(column, row) == off_paper || found[cell] || !open(cell)) return;
    found[cell] = true;
    pending.push_back(cell);
  };
  for (int cell = 0; cell < std::ssize(cells); ++cell) {
    if (start(cell)) visit(cell % columns_, cell / columns_);
  }
  while (!pending.empty()) {
    const int column = pending.back() % columns_;
    const int row = pending.back() / columns_;
    pending.pop_back();
    visit(column - 1, row);
    visit(column + 1, row);
    visit(column, row - 1);
    visit(column, row + 1);
  }
  return found;
}

void Mosaic::smooth() {
  const auto add_edge = [&](int from, int to, int right, int left) {
    if (right != left) edges_.insert(edges_.end(), {{from, to, right, left}, {to, from, left, right}});
  };
  for (int row = 0; row <= rows_; ++row) {
    for (int column = 0; column <= columns_; ++column) {
      const auto corner = static_cast<int>(corners_.size());
      corners_.push_back({column * step_.x, row * step_.y});
      add_edge(corner, corner + 1, number_at(column, row), number_at(column, row - 1));
      add_edge(corner, corner + columns_ + 1, number_at(column - 1, row), number_at(column, row));
    }
  }
  degrees_.resize(corners_.size());
  for (const Edge& edge : edges_) ++degrees_[edge.from];

  constexpr int passes = 4;
  for (int pass = 0; pass < passes; ++pass) {
    const std::vector<Point> before = corners_;
    for (const Edge& edge : edges_) {
      if (is_on_rim(edge.from)) continue;
      corners_[edge.from] =
          corners_[edge.from] + (before[edge.to] - before[edge.from]) * (0.5 / degrees_[edge.from]);
    }
  }
}

std::string Mosaic::chained(std::multimap<int, int> steps) const {
  // Every other corner is enough. Both sides of a border drop the same ones, and neither drops a junction.
  const auto is_kept = [&](int corner) {
    const int column = corner % (columns_ + 1);
    const int row = corner / (columns_ + 1);
    if (degrees_[corner] > 2) return true;
    if (is_on_rim(corner)) return column % columns_ == 0 && row % rows_ == 0;
    return (column + row) % 2 == 0;
  };
  std::string outline;
  while (!steps.empty()) {
    const int first = steps.begin()->first;
    int corner = first;
    std::vector<Point> points;
    for (auto step = steps.begin(); step != steps.end(); step = steps.find(corner)) {
      if (points.empty() || is_kept(corner)) points.push_back(corners_[corner]);
      corner = step->second;
      steps.erase(step);
    }
    if (corner != first) points.push_back(corners_[corner]);
    outline += outline_of(points, corner == first);
  }
  return outline;
}

std::vector<std::string> Mosaic::outlines(std::size_t groups, const std::function<int(int)>& group_of) const {
  const auto group = [&](int number) { return number == off_paper ? off_paper : group_of(number); };
  std::vector<std::multimap<int, int>> steps(groups);
  for (const Edge& edge : edges_) {
    const int inside = group(edge.right);
    if (inside >= 0 && inside != group(edge.left)) steps[inside].emplace(edge.from, edge.to);
  }
  std::vector<std::string> all;
  all.reserve(groups);
  for (auto& each : steps) all.push_back(chained(std::move(each)));
  return all;
}

std::string Mosaic::edges(const std::function<bool(int, int)>& chosen) const {
  std::multimap<int, int> steps;
  for (const Edge& edge : edges_) {
    if (edge.right < edge.left && chosen(edge.right, edge.left)) steps.emplace(edge.from, edge.to);
  }
  return chained(std::move(steps));
}

std::map<std::pair<int, int>, double> Mosaic::borders() const {
  std::map<std::pair<int, int>, double> lengths;
  for (const Edge& edge : edges_) {
    if (edge.right < edge.left)
      lengths[{edge.right, edge.left}] += (corners_[edge.to] - corners_[edge.from]).length();
  }
  return lengths;
}

}  // namespace muster
