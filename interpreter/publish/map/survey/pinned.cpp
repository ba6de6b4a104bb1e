// Places as points on the author's picture.
#include <fmt/core.h>

#include "publish/map/survey/geography.hpp"

namespace muster {

void pin_to_picture(const GameMap& map, Geography& geography) {
  constexpr double pin_spacing = 110;
  const Box frame{{}, geography.picture.value_or(atlas::Bitmap{}).size()};
  Positions positions;
  for (const MapPlace& place : map.places) {
    positions.push_back(place.at);
    if (place.at && frame.holds(*place.at)) continue;
    geography.warnings.warning(
        place.source,
        place.at ? fmt::format("{} is at {}, {}, which is off the picture", place.names.front(), place.at->x,
                               place.at->y)
                 : place.names.front() + " has no point on the picture",
        fmt::format("Its `at` is in pixels from the top left corner, up to {} across and {} down. "
                    "`muster points` makes a page for clicking them.",
                    frame.high.x, frame.high.y));
  }
  std::vector<Point> points = completed(map, positions);
  for (Point& point : points) point = frame.nearest_to(point);
  frame_paper(map, points, frame, pin_spacing, geography.layout);
  geography.layout.keep_off_the_edge();
}

}  // namespace muster
