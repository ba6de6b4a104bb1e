#include "publish/map/survey/agreement.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace muster {
namespace {

bool is_region(const MapPlace& place) { return place.ground == MapGround::land || place.is_sea(); }

/// 0 for two lands, 1 for a shore and 2 for two seas.
int seas_among(const GameMap& map, PlacePair pair) {
  return static_cast<int>(map.places[pair.first].is_sea()) +
         static_cast<int>(map.places[pair.second].is_sea());
}

/// Whether it says no more than that its places have a border.
bool is_adjacency(const GameMap& map, const MapLine& line) {
  const bool both_have_ground =
      map.places[line.from].ground != MapGround::point && map.places[line.to].ground != MapGround::point;
  return both_have_ground && (line.style.kind == LineStyle::border ||
                              (line.style.kind == LineStyle::sea && seas_among(map, pair_of(line)) > 0));
}

std::string both_of(const GameMap& map, PlacePair pair) {
  return map.places[pair.first].names.front() + " and " + map.places[pair.second].names.front();
}

}  // namespace

bool is_plain_to_see(const GameMap& map, const Geography& geography, const MapLine& line) {
  // A picture has its own borders.
  return is_adjacency(map, line) &&
         (geography.touch(line.from, line.to) || geography.source == Geography::Source::picture);
}

std::vector<PlacePair> barred_borders(const GameMap& map, const Geography& geography) {
  // Where no line joins a land to a sea, say, the rules have nothing to say of shores.
  std::set<int> ruled;
  std::set<PlacePair> explained;
  for (const MapLine& line : map.lines) {
    const int seas = seas_among(map, pair_of(line));
    if (seas == 0 ? line.style.kind != LineStyle::sea : geography.source != Geography::Source::sketch)
      ruled.insert(seas);
    explained.insert(pair_of(line));
  }
  for (const MapLine& edge : map.edges) explained.insert(pair_of(edge));
  std::vector<PlacePair> barred;
  for (const auto& [pair, outline] : geography.borders) {
    if (is_region(map.places[pair.first]) && is_region(map.places[pair.second]) &&
        ruled.contains(seas_among(map, pair)) && !explained.contains(pair))
      barred.push_back(pair);
  }
  return barred;
}

void review_borders(const GameMap& map, const Geography& geography, Diagnostics& warnings) {
  const std::string redraw = geography.source == Geography::Source::coast
                                 ? "give one of them more points that it `covers`"
                                 : "redraw one of them";
  const auto is_lost = [&](const MapLine& line) {
    return geography.lost.contains(line.from) || geography.lost.contains(line.to);
  };
  for (const MapLine& edge : map.edges) {
    if (geography.touch(edge.from, edge.to) || is_lost(edge)) continue;
    warnings.warning(
        edge.source, both_of(map, pair_of(edge)) + " have no border on the map, so their edge is not drawn",
        geography.source == Geography::Source::tiles
            ? "Correct that row of the data. If many are wrong, the grid may need another `shifted`."
            : "An edge lies between two neighbours. For a line from one place to another, use `map lines`.");
  }
  bool goes_by_borders = false;
  for (const MapLine& line : map.lines) {
    if (!is_adjacency(map, line)) continue;
    goes_by_borders = true;
    if (is_plain_to_see(map, geography, line) || geography.straits.contains(pair_of(line)) || is_lost(line))
      continue;
    warnings.warning(
        map.places[line.from].source,
        both_of(map, pair_of(line)) + " adjoin in the rules, but do not touch on the map",
        fmt::format(R"(A dotted line joins them. If that is meant, give it the style "sea" or "road". )"
                    "If not, correct the data, or {}.",
                    redraw));
  }
  for (const PlacePair& pair : goes_by_borders ? barred_borders(map, geography) : std::vector<PlacePair>()) {
    warnings.warning(
        map.places[pair.first].source,
        both_of(map, pair) + " touch on the map, but do not adjoin in the rules",
        fmt::format("Their border is drawn as closed. If that is meant, say so with `map edges`. "
                    "If not, correct the data, or {}.",
                    redraw));
  }
}

}  // namespace muster
