// Whether the borders that are drawn agree with the lines that the rules have.
#pragma once

#include <vector>

#include "publish/map/survey/geography.hpp"

namespace muster {

/// That two places adjoin goes without saying if they are seen to.
bool is_plain_to_see(const GameMap& map, const Geography& geography, const MapLine& line);

/// The regions that touch, though no line joins them and no edge is declared between them.
std::vector<PlacePair> barred_borders(const GameMap& map, const Geography& geography);

void review_borders(const GameMap& map, const Geography& geography, Diagnostics& warnings);

}  // namespace muster
