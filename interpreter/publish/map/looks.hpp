// The words that say how things look on a map: those that every map knows, and the author's own.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "compile/load/rule_set.hpp"

namespace muster {

/// A place with no ground is a point. Land round points is tinted, but its borders mean nothing.
enum class MapGround : std::uint8_t { point, land, sea, hex, square, pointy, wild };
enum class MapMarker : std::uint8_t { unmarked, town, city, capital, port, fort };
enum class MapTerrain : std::uint8_t { open, mountain, forest, desert, marsh, water, hill, grass };
enum class LineStyle : std::uint8_t {
  plain,
  road,
  track,
  sea,
  mountain,
  river,
  border,
  ridge,
  wall,
  barrier
};
enum class MapSign : std::uint8_t { flag, battle, siege, move, retreat };
enum class CounterShape : std::uint8_t { plain, ship, garrison };

template <class Kind>
struct Look {
  Kind kind{};
  std::string name;    ///< in the legend; empty if it needs no entry there
  std::string colour;  ///< as "#rrggbb", if the author chose one

  auto operator<=>(const Look&) const = default;
};

struct PlaceLook {
  std::optional<MapGround> ground;
  Look<MapMarker> marker;
  Look<MapTerrain> terrain;
};

/// Each function reads the words of one cell, where the last of each sort counts. It warns of any word that
/// means nothing, at `where`.
class MapVocabulary {
 public:
  MapVocabulary(const RuleSet& rules, Diagnostics& warnings);

  PlaceLook place(const std::string& text, Span where);
  Look<LineStyle> line(const std::string& text, Span where);
  Look<CounterShape> counter(const std::string& text, Span where);
  /// A word that means nothing is a flag, under that name.
  Look<MapSign> sign(const std::string& text, Span where);

 private:
  /// What one word or phrase stands for.
  struct Meaning {
    std::vector<std::string> words;  ///< that every map knows
    std::string name;                ///< if it is not itself one of those
    std::string colour;
  };

  void define(const std::string& name, const std::string& look, Span where);
  std::vector<Meaning> meanings_in(const std::string& text, Span where);
  template <class Kind>
  static Look<Kind> look_among(const std::vector<Meaning>& meanings, bool takes_the_rest);

  std::map<std::string, Meaning> known_;
  Diagnostics& warnings_;
};

/// A key for matching, so that "Dense forest" and DenseForest agree.
std::string squeezed(std::string_view name);

}  // namespace muster
