// The signs on a map, drawn alike on the map itself and in its legend.
#pragma once

#include <string>
#include <vector>

#include "publish/document/palette.hpp"
#include "publish/document/svg.hpp"
#include "publish/map/map.hpp"

namespace muster {

inline constexpr std::string_view sea_colour = "#cfe3ec";
inline constexpr std::string_view barrier_style =
    R"(fill="none" stroke="#3d3426" stroke-width="3.2" stroke-linecap="round")";

/// The patterns that `hatching_style` refers to.
void define_hatchings(Svg& svg);
std::string hatching_style(const SideStyle& style);
/// The colour of ground that nobody owns.
std::string_view colour_of(MapTerrain terrain);

double radius_of(MapMarker marker);
void draw_marker(Svg& svg, Point at, MapMarker marker, const SideStyle& style);
/// Fills about 26 by 12 pixels.
void draw_terrain(Svg& svg, Point at, MapTerrain terrain);
std::string_view style_of(LineStyle style);
/// A curved arrow. It bends to its left, so that a move and its opposite are both seen; gives its midpoint.
Point draw_move(Svg& svg, Point from, Point to, const SideStyle& style);

Point size_of(const MapCounter& counter, const SideStyle& style);
void draw_counter(Svg& svg, const Box& box, const MapCounter& counter, const SideStyle& style);

/// What a legend must explain.
struct MapKey {
  const GameMap& map;
  const std::vector<SideStyle>& styles;
  std::vector<LineStyle> lines;  ///< those that were drawn
  bool barriers = false;
};
/// Draws it across the paper from `top` down, and gives its bottom.
double draw_legend(Svg& svg, const MapKey& key, double top, double width);

}  // namespace muster
