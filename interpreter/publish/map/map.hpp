// What a map shows, before anything is drawn. It is read through a Lens, so it holds only what its viewer
// knows, and the drawing depends on nothing else.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/state.hpp"
#include "publish/document/geometry.hpp"

namespace muster {

/// A place with no ground is a point. Land round points is tinted, but its borders mean nothing.
enum class MapGround : std::uint8_t { point, land, sea, hex, square };
enum class MapMarker : std::uint8_t { unmarked, town, city, capital, port, fort };
enum class MapTerrain : std::uint8_t { open, mountain, forest, desert, marsh, water };
enum class LineStyle : std::uint8_t { plain, road, track, sea, mountain, river, border };

struct MapPlace {
  std::string label;
  std::string detail;
  std::optional<Point> at;  ///< in the author's units
  int owner = absent;       ///< an index into GameMap::sides, as are the owners below
  MapGround ground = MapGround::point;
  MapMarker marker = MapMarker::unmarked;
  MapTerrain terrain = MapTerrain::open;
  Word thing = none;  ///< that it stands for, if any

  /// A bend in a line, or somewhere for a counter to stand.
  [[nodiscard]] bool is_waypoint() const {
    return ground == MapGround::point && marker == MapMarker::unmarked && label.empty();
  }
  [[nodiscard]] bool is_tile() const { return ground == MapGround::hex || ground == MapGround::square; }
};

struct MapLine {
  int from = absent;  ///< an index into GameMap::places, as are the places below
  int to = absent;
  LineStyle style = LineStyle::plain;
  std::string label;
};

struct MapCounter {
  int at = absent;
  int toward = absent;
  int owner = absent;
  std::string label;
  std::string seen;  ///< of a sighting: when
  bool afloat = false;
  Word thing = none;  ///< that it stands for, if any
};

struct MapMove {
  int from = absent;
  int to = absent;
  int owner = absent;
  std::string label;
};

struct GameMap {
  std::string title;
  std::vector<std::string> sides;  ///< by number; empty for one that is not in the game
  std::vector<MapPlace> places;
  std::vector<MapLine> lines;
  std::vector<MapCounter> counters;
  std::vector<MapMove> moves;
};

/// From the `map` declarations. If there are none, the places are the things that the first relation
/// joins or, failing that, the first things in the data that a side can own. May have no places.
GameMap read_map(State& state, Viewer viewer);

/// The names of the sides, as GameMap::sides.
std::vector<std::string> side_names(State& state);

}  // namespace muster
