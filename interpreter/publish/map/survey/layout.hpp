// Where a map's places go on the paper.
#pragma once

#include <optional>
#include <vector>

#include "atlas/svg_syntax.hpp"
#include "publish/map/map.hpp"

namespace muster {

inline constexpr double max_paper_size = 8000;

struct Layout {
  std::vector<Point> points;  ///< by place
  Point size;
  double spacing = 0;  ///< the usual distance from a place to the nearest other

  [[nodiscard]] Box paper() const { return {{}, size}; }
  void keep_off_the_edge() {
    const Box inner = paper().grown(-std::min({14.0, size.x / 2, size.y / 2}));
    for (Point& point : points) point = inner.nearest_to(point);
  }
};

using Positions = std::vector<std::optional<Point>>;  ///< by place

/// Scales the author's positions so that labels have room.
Layout lay_out(const GameMap& map);

/// Whether most of its places have a latitude and longitude.
bool is_on_globe(const GameMap& map);
/// Projected. A place with only an `at` is put where those that have both would suggest.
Positions positions_on_globe(const GameMap& map);

/// Those that are missing are set so that their distances on paper follow their distances along the lines.
std::vector<Point> completed(const GameMap& map, const Positions& positions);

/// The median distance from a point to the nearest other, leaving out waypoints.
double usual_gap(const GameMap& map, const std::vector<Point>& points);

/// The frame becomes the paper, at a scale that gives places about that spacing. Gives how it was moved.
atlas::Transform frame_paper(const GameMap& map, const std::vector<Point>& points, const Box& frame,
                             double spacing, Layout& layout);

/// The plainest that takes the first of each pair near to the second. Nothing unless two of them differ.
std::optional<atlas::Transform> fitted(const std::vector<std::pair<Point, Point>>& pairs);

/// The fewest lines from one place to each, or `absent`.
std::vector<int> steps_from(int start, std::size_t places, const std::vector<MapLine>& lines);

}  // namespace muster
