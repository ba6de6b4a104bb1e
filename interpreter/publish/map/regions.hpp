// Coasts and borders, made up from places and lines.
//
// Each place claims the ground nearest to itself and to its half of each of its lines, so joined regions
// tend to touch. The paper is cut into small cells, which go to the nearest claim; a gentle warp and some
// smoothing then make the edges look surveyed. The result depends on no owner, so it is the same each turn.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "publish/map/layout.hpp"

namespace muster {

/// All shapes are outlines for SVG paths.
struct Regions {
  std::vector<std::string> outlines;  ///< by place; empty for a tile
  std::string coast;                  ///< round all the places' land
  std::string water;
  std::string barriers;  ///< where two lands touch that no line joins
  std::set<std::pair<int, int>> touching;

  /// Whether the two share enough border for a reader to see it.
  [[nodiscard]] bool touch(int a, int b) const { return touching.contains(std::minmax(a, b)); }
};

Regions survey_regions(const GameMap& map, const Layout& layout);

}  // namespace muster
