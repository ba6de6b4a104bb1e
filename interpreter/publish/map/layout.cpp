#include "publish/map/layout.hpp"

#include <algorithm>
#include <numbers>
#include <tuple>

namespace muster {
namespace {

constexpr double region_spacing = 84;
constexpr double point_spacing = 104;
constexpr double detail_spacing = 14;
constexpr double least_paper_width = 460;
constexpr double max_paper_size = 8000;

/// The median distance to the nearest other point.
double usual_gap(const std::vector<Point>& points) {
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

/// Odd columns of hexes stand half a step lower.
Point written_point(const MapPlace& place) {
  const Point at = place.at.value_or(Point{});
  if (place.ground != MapGround::hex) return at;
  return {at.x * std::numbers::sqrt3 / 2, at.y + (std::fmod(at.x, 2) != 0 ? 0.5 : 0)};
}

/// Stress majorisation (Gansner, Koren and North, 2004): each free place moves, in turn, to the weighted
/// mean of where the others would have it.
class Relaxation {
 public:
  Relaxation(const GameMap& map, double step) : map_(map), step_(step) {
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
        if (!map_.places[i].at) points[i] = wanted(points, i);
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
      if (map_.places[i].at) continue;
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

  const GameMap& map_;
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

Layout lay_out(const GameMap& map) {
  Layout layout{.spacing = point_spacing};
  std::vector<Point> written;
  bool tiled = false;
  bool has_regions = false;
  bool has_details = false;
  for (const MapPlace& place : map.places) {
    layout.points.push_back(written_point(place));
    if (place.at) written.push_back(layout.points.back());
    has_regions = has_regions || place.ground == MapGround::land;
    has_details = has_details || !place.detail.empty();
    tiled = tiled || place.is_tile();
  }
  if (tiled || has_regions) layout.spacing = region_spacing + (has_details ? detail_spacing : 0);
  if (written.size() < map.places.size()) Relaxation(map, usual_gap(written)).place(layout.points);

  const Box extent = Box::of(layout.points);
  std::vector<Point> labelled;
  for (std::size_t i = 0; i < map.places.size(); ++i) {
    if (!map.places[i].is_waypoint()) labelled.push_back(layout.points[i]);
  }
  const double gap = tiled ? 1 : usual_gap(labelled.size() > 1 ? labelled : layout.points);
  const double longest = std::max({extent.size().x, extent.size().y, gap});
  const double scale = std::min(layout.spacing / gap, max_paper_size / longest);
  if (tiled) layout.spacing = scale;
  const double margin = layout.spacing * (tiled ? 0.75 : 1.05);
  layout.size = extent.size() * scale + Point{2 * margin, 2 * margin};
  layout.size.x = std::max(layout.size.x, least_paper_width);
  for (Point& point : layout.points) point = (point - extent.centre()) * scale + layout.size * 0.5;
  return layout;
}

}  // namespace muster
