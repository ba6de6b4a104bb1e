// Hexes and squares, on paper of their own or over the author's picture.
#include <algorithm>

#include "publish/document/svg.hpp"
#include "publish/map/survey/geography.hpp"

namespace muster {
namespace {

/// From the grid to the picture's pixels: by the cells that have an `at`, or else so that it fills the
/// picture.
atlas::Transform fit_to_picture(const GameMap& map, const Box& extent, Point size, Diagnostics& warnings) {
  std::vector<std::pair<Point, Point>> pins;
  Span pinned;
  for (const MapPlace& place : map.places) {
    if (!place.tile || place.tile->printed.empty() || !place.at) continue;
    pins.emplace_back(place.tile->grid.centre_of(place.tile->cell), *place.at);
    pinned = place.source;
  }
  if (const std::optional<atlas::Transform> fit = fitted(pins)) return *fit;
  if (!pins.empty()) {
    warnings.warning(pinned, "one point is not enough to fit the grid to the picture",
                     "Give an `at` to two cells in opposite corners, or to three if the picture is askew.");
  }
  return fitted({{extent.low, {}}, {extent.high, size}}).value_or(atlas::Transform{});
}

void outline_tiles(const GameMap& map, const atlas::Transform& to_paper, Geography& geography) {
  std::map<atlas::Cell, int> places;
  for (int place = 0; place < std::ssize(map.places); ++place) {
    const std::optional<MapTile>& tile = map.places[place].tile;
    if (!tile) continue;
    atlas::Ring corners = tile->grid.corners();
    for (Point& corner : corners) corner = to_paper(tile->grid.centre_of(tile->cell) + corner);
    geography.outlines[place] = outline_of(corners, true);
    for (const atlas::Cell cell : tile->grid.neighbours_of(tile->cell)) {
      const std::optional<Stroke> side = tile->grid.side_between(tile->cell, cell);
      if (side && places.contains(cell))
        geography.borders[{places[cell], place}] =
            outline_of({to_paper(side->from), to_paper(side->to)}, false);
    }
    places[tile->cell] = place;
  }
}

}  // namespace

void lay_tiles(const GameMap& map, Geography& geography) {
  constexpr double roomy = 84;
  constexpr double close = 76;
  Positions positions;
  std::vector<Point> corners;
  bool is_printed = false;
  bool has_details = false;
  for (const MapPlace& place : map.places) {
    positions.push_back(place.tile ? place.tile->grid.centre_of(place.tile->cell) : place.at);
    has_details = has_details || !place.detail.empty();
    if (!place.tile) continue;
    is_printed = is_printed || !place.tile->printed.empty();
    for (const Point corner : place.tile->grid.corners())
      corners.push_back(place.tile->grid.centre_of(place.tile->cell) + corner);
  }
  atlas::Transform to_frame;
  Box frame;
  if (geography.picture) {
    frame = {{}, geography.picture->size()};
    to_frame = fit_to_picture(map, Box::of(corners), frame.high, geography.warnings);
    for (std::size_t place = 0; place < positions.size(); ++place) {
      if (const std::optional<MapTile>& tile = map.places[place].tile)
        positions[place] = to_frame(tile->grid.centre_of(tile->cell));
    }
  }
  const std::vector<Point> points = completed(map, positions);
  if (!geography.picture) frame = Box::of(points).grown(0.75);
  // Tiles that stand far apart are no smaller for it.
  const double spacing = ((is_printed ? close : roomy) + (has_details ? 14 : 0)) * usual_gap(map, points) /
                         std::max(to_frame.y.length(), 1e-6);
  const atlas::Transform to_paper =
      frame_paper(map, points, frame, spacing, geography.layout).after(to_frame);
  geography.layout.spacing = to_paper.y.length();
  outline_tiles(map, to_paper, geography);
}

}  // namespace muster
