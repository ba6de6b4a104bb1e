// The signs on a map, drawn alike on the map itself and in its legend.
#pragma once

#include <set>
#include <string>

#include "publish/document/palette.hpp"
#include "publish/document/svg.hpp"
#include "publish/map/map.hpp"

namespace muster {

inline constexpr std::string_view sea_colour = "#cfe3ec";
inline constexpr std::string_view wild_colour = "#e6e0cf";

/// The patterns that `hatching_style` refers to.
void define_hatchings(Svg& svg);
std::string hatching_style(const SideStyle& style);
/// The colour of ground that nobody owns.
std::string colour_of(const Look<MapTerrain>& terrain);

double radius_of(MapMarker marker);
void draw_marker(Svg& svg, Point at, MapMarker marker, const SideStyle& style);
/// Fills about 26 by 12 pixels.
void draw_terrain(Svg& svg, Point at, MapTerrain terrain);
/// An edge is bolder than a line of the same style.
void draw_line(Svg& svg, std::string_view outline, const Look<LineStyle>& style, bool is_edge = false);
/// A curved arrow. It bends to its left, so that a move and its opposite are both seen; gives its midpoint.
Point draw_move(Svg& svg, Point from, Point to, const Look<MapSign>& sign, const SideStyle& style);

inline constexpr double sign_radius = 11;
void draw_sign(Svg& svg, Point at, const Look<MapSign>& sign, const SideStyle& style);

Point size_of(const MapCounter& counter, const SideStyle& style);
void draw_counter(Svg& svg, const Box& box, const MapCounter& counter, const SideStyle& style);

/// The lines that were drawn, each with whether it was an edge.
using DrawnLines = std::set<std::pair<Look<LineStyle>, bool>>;

/// Draws it across the paper from `top` down, and gives its bottom.
double draw_legend(Svg& svg, std::string_view title, const GameMap& map, const DrawnLines& lines, double top,
                   double width);

}  // namespace muster
