// The ground of a map: where its places lie on the paper, and their coasts and borders. It depends on no
// owner, so it is the same each turn.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "atlas/picture.hpp"
#include "publish/map/survey/layout.hpp"

namespace muster {

/// Two places, the lower first.
using PlacePair = std::pair<int, int>;
inline PlacePair pair_of(const MapLine& line) { return std::minmax(line.from, line.to); }

/// All shapes are outlines for SVG paths.
struct Geography {
  enum class Source : std::uint8_t { sketch, tiles, coast, outlines, picture };

  Source source = Source::sketch;
  Layout layout;
  std::vector<std::string> outlines;         ///< by place; empty for one with no ground of its own
  std::vector<int> order;                    ///< to paint the places in, where their outlines may overlap
  std::string land;                          ///< a true coast or, of a sketch, the edge of the places' land
  std::string water;                         ///< of a sketch
  std::string unplayed;                      ///< the author's outlines that are no place's
  bool lies_in_sea = false;                  ///< the author drew a sea under all his lands
  std::map<PlacePair, std::string> borders;  ///< those that are long enough for a reader to see
  std::map<PlacePair, Stroke> straits;       ///< the way over, where two that are joined all but touch
  std::set<int> lost;                        ///< the places that should have outlines, and have none
  std::optional<atlas::Bitmap> picture;      ///< it fills the paper
  Diagnostics warnings;

  [[nodiscard]] bool touch(int a, int b) const { return borders.contains(std::minmax(a, b)); }
};

Geography::Source source_of(const GameMap& map);

/// The map must have places. Throws RuleError if one of its files cannot be read.
Geography survey(const GameMap& map);

/// Throws likewise.
atlas::Bitmap picture_on(const MapFile& file);

/// It differs for any two maps whose surveys would.
std::string survey_key(const GameMap& map);

// One for each source. They are given a geography that has only its picture, and may throw atlas::BadFile.
void sketch_regions(const GameMap& map, Geography& geography);
void lay_tiles(const GameMap& map, Geography& geography);
void survey_coast(const GameMap& map, Geography& geography);
void trace_outlines(const GameMap& map, Geography& geography);
void pin_to_picture(const GameMap& map, Geography& geography);

}  // namespace muster
