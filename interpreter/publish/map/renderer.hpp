// Draws maps as SVG.
#pragma once

#include "publish/document/document.hpp"
#include "publish/map/survey/geography.hpp"

namespace muster {

/// The maps of one page. The first holds the coasts, borders and picture, and later ones refer to it while
/// the places stay the same: so only the first can be saved by itself.
class MapRenderer {
 public:
  enum class Use : std::uint8_t {
    page,
    /// It is the same whatever was drawn before it. Its picture, if it has one, is sent apart.
    served,
  };

  /// The map must have places.
  Picture draw(const GameMap& map, Use use = Use::page);

 private:
  std::string key_;
  Geography geography_;
  int surveys_ = 0;
};

}  // namespace muster
