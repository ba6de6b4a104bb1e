// The small languages in an SVG's attributes: paths, transforms and lists of numbers. All throw BadFile.
#pragma once

#include <string_view>
#include <vector>

#include "atlas/polygons.hpp"

namespace muster::atlas {

struct Transform {
  Point x{1, 0};  ///< where a step to the right goes
  Point y{0, 1};
  Point shift;

  [[nodiscard]] Point operator()(Point point) const { return x * point.x + y * point.y + shift; }
  /// `inner` first, and then this.
  [[nodiscard]] Transform after(const Transform& inner) const {
    return {(*this)(inner.x) - shift, (*this)(inner.y) - shift, (*this)(inner.shift)};
  }
};

Transform read_transform(std::string_view text);

std::vector<double> read_numbers(std::string_view text);

/// Its closed parts, and those whose ends nearly meet, with curves made into short lines.
Shape read_path(std::string_view text);

}  // namespace muster::atlas
