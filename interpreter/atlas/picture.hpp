// A scan or a photograph of a map. Its pixels are never decoded, only handed on.
#pragma once

#include <string>
#include <string_view>

#include "support/geometry.hpp"

namespace muster::atlas {

struct Bitmap {
  std::string uri;  ///< a data: URI, without the camera's notes, which may say where it was taken
  Point stored_size;
  int orientation = 1;  ///< as Exif numbers the eight ways to turn and flip it

  /// When it is upright.
  [[nodiscard]] Point size() const;
  /// An SVG transform that sets it upright.
  [[nodiscard]] std::string upright() const;
};

/// By its extension.
bool is_picture_file(std::string_view name);

/// Of a PNG or a JPEG, whatever its name. Throws BadFile.
Bitmap read_picture(std::string_view bytes);

}  // namespace muster::atlas
