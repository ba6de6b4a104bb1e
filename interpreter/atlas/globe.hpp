// Points on the Earth. Their x is longitude and their y latitude, in degrees.
#pragma once

#include <optional>
#include <string_view>

#include "support/geometry.hpp"

namespace muster::atlas {

/// As an atlas or a map site gives it: "41.9N 12.5E", "41°54′N 12°30′E" or, latitude first, "41.9, 12.5".
std::optional<Point> read_location(std::string_view text);

/// Mercator's projection, which keeps the shapes that people know. A degree of longitude is 1, and north is
/// up.
Point projected(Point location);

}  // namespace muster::atlas
