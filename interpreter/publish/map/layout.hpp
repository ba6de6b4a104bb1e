// Where a map's places go on the paper.
#pragma once

#include <vector>

#include "publish/map/map.hpp"

namespace muster {

struct Layout {
  std::vector<Point> points;  ///< by place
  Point size;
  double spacing = 0;  ///< the usual distance from a place to the nearest other

  bool operator==(const Layout&) const = default;
};

/// Scales the author's positions so that labels have room. Places without one are set so that their
/// distances on paper follow their distances along the lines.
Layout lay_out(const GameMap& map);

/// The fewest lines from one place to each, or `absent`.
std::vector<int> steps_from(int start, std::size_t places, const std::vector<MapLine>& lines);

}  // namespace muster
