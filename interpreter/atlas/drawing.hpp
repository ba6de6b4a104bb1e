// Shapes from an SVG or GeoJSON file. Only their names and corners are kept, so nothing else in the file can
// reach a page.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "atlas/polygons.hpp"

namespace muster::atlas {

inline constexpr std::size_t max_corners = 500'000;
inline constexpr std::size_t max_outlines = 5'000;

struct Outline {
  std::string name;  ///< may be empty
  Shape shape;       ///< has a ring
};

struct Drawing {
  std::vector<Outline> outlines;  ///< one for each name
  bool is_on_globe = false;       ///< its points are longitudes and latitudes
  /// Of an SVG: where its picture lies, or else its page. Of GeoJSON: its `bbox`.
  std::optional<Box> frame;

  /// Joins it to any other of that name. Throws BadFile past the limits.
  void add(const std::string& name, Shape shape);
  /// The least box that holds all its outlines.
  [[nodiscard]] Box extent() const;

 private:
  std::size_t corners_ = 0;
};

/// Both go by its extension.
bool is_drawing_file(std::string_view name);
bool is_geojson_file(std::string_view name);

/// Those that have names, of which there is at least one. Throws BadFile.
Drawing read_outlines(std::string_view name, std::string_view text);
/// All the land, from GeoJSON. Throws BadFile.
Drawing read_coast(std::string_view text);

Drawing read_svg(std::string_view text);
Drawing read_geojson(std::string_view text, bool wants_names);

}  // namespace muster::atlas
