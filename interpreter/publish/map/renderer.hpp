// Draws maps as SVG.
#pragma once

#include "publish/document/document.hpp"
#include "publish/map/map.hpp"
#include "publish/map/regions.hpp"

namespace muster {

/// The maps of one page. The first holds the coasts and borders, and later ones refer to it while the
/// places stay the same: so only the first can be saved by itself.
class MapRenderer {
 public:
  /// With its `own`, a map stands by itself, and is the same whatever was drawn before it.
  enum class Outlines : std::uint8_t { shared, own };

  /// The map must have places.
  Picture draw(const GameMap& map, Outlines outlines = Outlines::shared);

 private:
  Layout layout_;
  std::vector<int> geography_;  ///< all else that the regions were surveyed from
  Regions regions_;
  int surveys_ = 0;
};

/// For places with no positions and no lines: a panel for each owner, which lists what it holds.
Picture draw_holdings(const GameMap& map);

}  // namespace muster
