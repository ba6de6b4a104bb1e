// What the surveys share that deal ground out among places.
#pragma once

#include "atlas/drawing.hpp"
#include "publish/map/survey/geography.hpp"
#include "publish/map/survey/mosaic.hpp"

namespace muster {

/// A cell that is no place's.
inline constexpr int wilderness = -1;

/// Moves points by up to `depth` spacings, smoothly and the same on every machine, so that a border that is
/// worked out from them looks surveyed.
Point warped(Point at, double spacing, double depth);

/// Notes those of the places' borders that a reader would see. He looks harder for those that the lines
/// have. The mosaic must have been smoothed.
void note_borders(const std::vector<MapLine>& lines, const Mosaic& mosaic, double shortest,
                  Geography& geography);

/// Notes where lands that adjoin in the rules are parted only by narrow water, and where seas all but meet.
/// `is_water` takes a cell.
void note_straits(const GameMap& map, const Mosaic& mosaic, const std::function<bool(int)>& is_water,
                  Geography& geography);

/// The part of a coast that is on the paper, with no more corners than can be seen.
atlas::Shape land_on_paper(const atlas::Drawing& coast, const atlas::Transform& to_paper, const Box& paper);

}  // namespace muster
