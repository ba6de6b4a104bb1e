// The parts of drawing a map.
#pragma once

#include "publish/map/paint/symbols.hpp"
#include "publish/map/survey/geography.hpp"

namespace muster {

/// One drawing in the making.
struct Canvas {
  const GameMap& map;
  const Geography& geography;
  std::string prefix;  ///< of the names of its shapes, which other maps on the page may share
  Svg svg;
  DrawnLines lines;
};

/// What every map of one geography has in common. If it is not to hold its picture, it leaves a place for it.
void define_ground(Canvas& canvas, bool holds_picture);
/// Land, sea, whose they are, and the edges between them.
void paint_ground(Canvas& canvas);
/// Lines, marks, labels, counters and markers.
void paint_features(Canvas& canvas);

/// For places with no positions and no lines: a panel for each owner, which lists what it holds.
Picture draw_holdings(const GameMap& map);

}  // namespace muster
