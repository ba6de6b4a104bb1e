#include "publish/map/survey/geography.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "atlas/error.hpp"
#include "compile/load/map_files.hpp"
#include "engine/error.hpp"
#include "support/digest.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

/// Rules on disk have had their files tried, but those in a stranger's game or transcript have not.
RuleError unusable(const MapFile& file, const atlas::BadFile& fault) {
  RuleError error(fmt::format("cannot use \"{}\": {}", file.name, fault.what()));
  error.calls = {{"the map", file.source}};
  return error;
}

}  // namespace

atlas::Bitmap picture_on(const MapFile& file) try {
  return picture_in(file.text);
} catch (const atlas::BadFile& fault) {
  throw unusable(file, fault);
}

Geography::Source source_of(const GameMap& map) {
  using enum Geography::Source;
  const auto any_place = [&](const auto& holds) { return std::ranges::any_of(map.places, holds); };
  if (any_place([](const MapPlace& place) { return place.tile.has_value(); })) return tiles;
  if (map.outlines) return outlines;
  if (map.picture) return picture;
  return map.coast && is_on_globe(map) ? coast : sketch;
}

Geography survey(const GameMap& map) try {
  Geography geography{.source = source_of(map),
                      .outlines = std::vector<std::string>(map.places.size()),
                      .order = std::vector<int>(map.places.size())};
  std::iota(geography.order.begin(), geography.order.end(), 0);
  if (map.picture) geography.picture = picture_on(*map.picture);
  switch (geography.source) {
    case Geography::Source::sketch: sketch_regions(map, geography); break;
    case Geography::Source::tiles: lay_tiles(map, geography); break;
    case Geography::Source::coast: survey_coast(map, geography); break;
    case Geography::Source::outlines: trace_outlines(map, geography); break;
    case Geography::Source::picture: pin_to_picture(map, geography); break;
  }
  return geography;
} catch (const atlas::BadFile& fault) {
  throw unusable(map.outlines.value_or(map.coast.value_or(MapFile{})), fault);
}

std::string survey_key(const GameMap& map) {
  std::string facts;
  const auto add = [&](Point point) { facts += fmt::format("{} {} ", point.x, point.y); };
  for (const auto* file : {&map.picture, &map.outlines, &map.coast})
    facts += *file ? quick_digest((*file)->text) : "-";
  for (const MapPlace& place : map.places) {
    facts +=
        fmt::format("\n{} {} {} ", static_cast<int>(place.ground), place.is_waypoint(), place.detail.empty());
    if (place.at) add(*place.at);
    if (place.tile) add(place.tile->grid.centre_of(place.tile->cell));
    for (const Point location : place.locations) add(location);
    if (map.outlines) facts += join(place.names, "\t");
  }
  for (const MapLine& line : map.lines)
    facts += fmt::format("\n{} {} {}", line.from, line.to, static_cast<int>(line.style.kind));
  return quick_digest(facts);
}

}  // namespace muster
