#include "publish/map/survey/layout.hpp"

#include <algorithm>
#include <tuple>

#include "atlas/globe.hpp"

namespace muster {
namespace {

constexpr double region_spacing = 84;
constexpr double point_spacing = 104;
constexpr double detail_spacing = 14;
constexpr double least_paper_width = 460;

/// The median distance to the nearest other point.
double median_gap(const std::vector<Point>& points) {
  std::vector<double> gaps;
  for (const Point a : points) {
    double nearest = 0;
    for (const Point b : points) {
      const double gap = (a - b).length();
      if (gap > 0 && (nearest == 0 || gap < nearest)) nearest = gap;
    }
    if (nearest > 0) gaps.push_back(nearest);
  }
  if (gaps.empty()) return 1;
  std::sort(gaps.begin(), gaps.end());
  return gaps[gaps.size() / 2];
}

/// Stress majorisation (Gansner, Koren and North, 2004): each free place moves, in turn, to the weighted
/// mean of where the others would have it.
class Relaxation {
 public:
  Relaxation(const GameMap& map, const Positions& fixed, double step) : fixed_(fixed), step_(step) {
    int farthest = 1;
    for (int i = 0; i < std::ssize(map.places); ++i) {
      steps_.push_back(steps_from(i, map.places.size(), map.lines));
      farthest = std::max(farthest, *std::max_element(steps_.back().begin(), steps_.back().end()));
    }
    for (auto& row : steps_) std::replace(row.begin(), row.end(), int{absent}, farthest / 2 + 2);
  }

  void place(std::vector<Point>& points) const {
    start(points);
    constexpr std::size_t max_work = 4'000'000;
    const std::size_t rounds = std::clamp<std::size_t>(max_work / (points.size() * points.size()), 2, 120);
    for (std::size_t round = 0; round < rounds; ++round) {
      for (std::size_t i = 0; i < points.size(); ++i) {
        if (!fixed_[i]) points[i] = wanted(points, i);
      }
    }
  }

 private:
  [[nodiscard]] std::size_t farthest_from(const std::vector<std::size_t>& poles) const {
    std::size_t best = 0;
    int best_steps = -1;
    for (std::size_t i = 0; i < steps_.size(); ++i) {
      int nearest = std::numeric_limits<int>::max();
      for (const std::size_t pole : poles) nearest = std::min(nearest, steps_[pole][i]);
      if (nearest > best_steps) std::tie(best, best_steps) = std::pair{i, nearest};
    }
    return best;
  }

  /// Distances from far-apart places give a first picture with few folds, and its long side across.
  void start(std::vector<Point>& points) const {
    const std::size_t west = farthest_from({0});
    const std::size_t east = farthest_from({west});
    const std::size_t north = farthest_from({west, east});
    const std::size_t south = farthest_from({west, east, north});
    for (std::size_t i = 0; i < points.size(); ++i) {
      if (fixed_[i]) continue;
      const Point rough{static_cast<double>(steps_[west][i] - steps_[east][i]),
                        static_cast<double>(steps_[north][i] - steps_[south][i])};
      points[i] = (rough * 0.5 + heading_of(static_cast<double>(i) * 2.4) * 0.2) * step_;
    }
  }

  [[nodiscard]] Point wanted(const std::vector<Point>& points, std::size_t i) const {
    Point sum;
    double weights = 0;
    for (std::size_t j = 0; j < points.size(); ++j) {
      if (j == i) continue;
      const double steps = steps_[i][j];
      const double weight = 1 / (steps * steps);
      sum = sum + (points[j] + (points[i] - points[j]).unit() * (steps * step_)) * weight;
      weights += weight;
    }
    return weights > 0 ? sum * (1 / weights) : points[i];
  }

  const Positions& fixed_;
  double step_;
  std::vector<std::vector<int>> steps_;
};

}  // namespace

std::vector<int> steps_from(int start, std::size_t places, const std::vector<MapLine>& lines) {
  std::vector<std::vector<int>> neighbours(places);
  for (const MapLine& line : lines) {
    neighbours[line.from].push_back(line.to);
    neighbours[line.to].push_back(line.from);
  }
  std::vector<int> steps(places, absent);
  steps[start] = 0;
  std::vector<int> reached{start};
  for (std::size_t i = 0; i < reached.size(); ++i) {
    for (const int next : neighbours[reached[i]]) {
      if (steps[next] != absent) continue;
      steps[next] = steps[reached[i]] + 1;
      reached.push_back(next);
    }
  }
  return steps;
}

std::vector<Point> completed(const GameMap& map, const Positions& positions) {
  std::vector<Point> points;
  std::vector<Point> given;
  for (const std::optional<Point>& position : positions) {
    points.push_back(position.value_or(Point{}));
    if (position) given.push_back(*position);
  }
  if (given.size() < points.size()) Relaxation(map, positions, median_gap(given)).place(points);
  return points;
}

double usual_gap(const GameMap& map, const std::vector<Point>& points) {
  std::vector<Point> labelled;
  for (std::size_t i = 0; i < map.places.size(); ++i) {
    if (!map.places[i].is_waypoint()) labelled.push_back(points[i]);
  }
  return median_gap(labelled.size() > 1 ? labelled : points);
}

bool is_on_globe(const GameMap& map) {
  const auto located =
      std::ranges::count_if(map.places, [](const MapPlace& place) { return !place.locations.empty(); });
  return 2 * located > std::ssize(map.places);
}

Positions positions_on_globe(const GameMap& map) {
  std::vector<std::pair<Point, Point>> both;
  for (const MapPlace& place : map.places) {
    if (place.at && !place.locations.empty())
      both.emplace_back(*place.at, atlas::projected(place.locations.front()));
  }
  const std::optional<atlas::Transform> fit = fitted(both);
  Positions positions;
  for (const MapPlace& place : map.places) {
    positions.emplace_back();
    if (fit && place.at) positions.back() = (*fit)(*place.at);
    if (!place.locations.empty()) positions.back() = atlas::projected(place.locations.front());
  }
  return positions;
}

Layout lay_out(const GameMap& map) {
  const auto any_place = [&](const auto& holds) { return std::ranges::any_of(map.places, holds); };
  Positions positions;
  for (const MapPlace& place : map.places) positions.push_back(place.at);
  if (is_on_globe(map)) positions = positions_on_globe(map);
  Layout layout{.points = completed(map, positions), .spacing = point_spacing};
  if (any_place([](const MapPlace& place) { return place.ground == MapGround::land; })) {
    const bool has_details = any_place([](const MapPlace& place) { return !place.detail.empty(); });
    layout.spacing = region_spacing + (has_details ? detail_spacing : 0);
  }

  const Box extent = Box::of(layout.points);
  const double gap = usual_gap(map, layout.points);
  const double longest = std::max({extent.size().x, extent.size().y, gap});
  const double scale = std::min(layout.spacing / gap, max_paper_size / longest);
  const double margin = layout.spacing * 1.05;
  layout.size = extent.size() * scale + Point{2 * margin, 2 * margin};
  layout.size.x = std::max(layout.size.x, least_paper_width);
  for (Point& point : layout.points) point = (point - extent.centre()) * scale + layout.size * 0.5;
  return layout;
}

atlas::Transform frame_paper(const GameMap& map, const std::vector<Point>& points, const Box& frame,
                             double spacing, Layout& layout) {
  const double longest = std::max(frame.size().x, frame.size().y);
  const double gap = usual_gap(map, points);
  // A few places that huddle in a corner do not make the whole of it huge.
  const double enough = map.places.front().tile
                            ? max_paper_size
                            : spacing * (6 + 3 * std::sqrt(static_cast<double>(points.size())));
  const double wanted = std::max(std::min(spacing / gap, enough / longest), least_paper_width / longest);
  const double scale = std::min(wanted, max_paper_size / longest);
  layout.size = {std::max(frame.size().x * scale, 1.0), std::max(frame.size().y * scale, 1.0)};
  layout.spacing = std::clamp(gap * scale, spacing / 2, spacing * 2);
  const atlas::Transform to_paper{{scale, 0}, {0, scale}, frame.low * -scale};
  for (const Point point : points) layout.points.push_back(to_paper(point));
  return to_paper;
}

std::optional<atlas::Transform> fitted(const std::vector<std::pair<Point, Point>>& pairs) {
  const double share = 1 / static_cast<double>(std::max<std::size_t>(pairs.size(), 1));
  Point from_mean;
  Point to_mean;
  for (const auto& [from, to] : pairs)
    std::tie(from_mean, to_mean) = std::pair{from_mean + from * share, to_mean + to * share};
  // Least squares, from these sums of products.
  double xx = 0;
  double xy = 0;
  double yy = 0;
  Point with_x;
  Point with_y;
  for (const auto& [whole, to] : pairs) {
    const Point from = whole - from_mean;
    std::tie(xx, xy, yy) = std::tuple{xx + from.x * from.x, xy + from.x * from.y, yy + from.y * from.y};
    std::tie(with_x, with_y) = std::pair{with_x + (to - to_mean) * from.x, with_y + (to - to_mean) * from.y};
  }
  if (xx + yy < 1e-9 || with_x.length() + with_y.length() < 1e-9) return std::nullopt;
  const double determinant = xx * yy - xy * xy;
  const double scale = (with_x.x + with_y.y) / (xx + yy);
  atlas::Transform fit{{scale, 0}, {0, scale}};
  if (determinant > 0.01 * (xx + yy) * (xx + yy)) {
    fit = {(with_x * yy - with_y * xy) * (1 / determinant), (with_y * xx - with_x * xy) * (1 / determinant)};
  } else if (std::min(xx, yy) > 0.05 * (xx + yy)) {
    fit = {{with_x.x / xx, 0}, {0, with_y.y / yy}};
  }
  fit.shift = to_mean - fit(from_mean);
  return fit;
}

}  // namespace muster
