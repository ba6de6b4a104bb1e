#include "publish/map/places.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "atlas/globe.hpp"
#include "engine/words/describe.hpp"
#include "publish/document/words.hpp"

namespace muster {
namespace {

/// Odd columns of such hexes stand half a step lower, and odd rows of pointy ones to the right.
std::optional<MapTile> tile_at(Point at, MapGround ground) {
  using enum atlas::Grid::Cells;
  static const std::map<MapGround, atlas::Grid::Cells> shapes = {
      {MapGround::hex, flat_hexes}, {MapGround::pointy, pointy_hexes}, {MapGround::square, squares}};
  const auto number = [](double written) { return static_cast<int>(std::clamp(written, -1e8, 1e8)); };
  if (!shapes.contains(ground)) return std::nullopt;
  return MapTile{{shapes.at(ground), true}, {number(at.x), number(at.y)}};
}

}  // namespace

PlaceReader::PlaceReader(const Lens& lens, const RuleSet& rules, GameMap& map, MapVocabulary& vocabulary)
    : lens_(lens), map_(map), vocabulary_(vocabulary) {
  for (const Thing& thing : lens.program().things) {
    data_[thing.handle] = &thing;
    for (const DataFile& file : rules.data) {
      if (!file.layout || file.root.items.front().key != lens.program().kinds[thing.kind].name) continue;
      const auto cell = file.layout->cells.find(thing.name);
      if (cell != file.layout->cells.end())
        tiles_[thing.handle] = {file.layout->grid, cell->second, cell->first};
    }
  }
}

MapPlace PlaceReader::declared(const MapRow& row) {
  MapPlace place = place_for(row.thing(), lens_.text({row.value, row.type()}), row.view.span);
  if (row.has("label")) place.label = row.text("label");
  place.detail = row.text("detail");
  place.at = point_in(lens_, row.cell("at"));
  place.owner = row.owner();
  locate(place, row);
  dress(place, vocabulary_.place(join(row.texts("shape"), " "), row.span_of("shape")));
  return place;
}

MapPlace PlaceReader::derived(Word thing) {
  const Program& program = lens_.program();
  const KindId kind = lens_.state.world.kind_of(thing);
  MapPlace place = place_for(thing, name_of(lens_.state, thing, lens_.viewer), program.kinds[kind].span);
  if (const Field* held_by = owner_field(program, kind))
    place.owner = lens_.side(lens_.field(thing, *held_by));
  for (const FieldId index : program.kinds[kind].fields) {
    if (is_position(program.fields[index]))
      place.at = point_in(lens_, lens_.field(thing, program.fields[index]));
  }
  dress(place, {});
  return place;
}

MapPlace PlaceReader::place_for(Word thing, const std::string& name, Span source) const {
  MapPlace place{.label = on_one_line(name), .names = {on_one_line(name)}, .thing = thing, .source = source};
  if (const auto found = data_.find(thing); found != data_.end()) {
    const Thing& datum = *found->second;
    place.names.insert(place.names.end(), {datum.name, datum.shown});
    place.names.insert(place.names.end(), datum.aliases.begin(), datum.aliases.end());
    place.source = datum.span;
  }
  if (const auto tile = tiles_.find(thing); tile != tiles_.end()) place.tile = tile->second;
  return place;
}

void PlaceReader::locate(MapPlace& place, const MapRow& row) {
  constexpr std::size_t most_covered = 50;
  std::vector<std::string> written = row.texts("location");
  if (written.empty()) return;
  std::ranges::move(row.texts("covers"), std::back_inserter(written));
  if (written.size() > 1 + most_covered) {
    map_.warnings.warning(place.source,
                          fmt::format("{} covers more than {} points, and the rest are left out",
                                      place.names.front(), most_covered),
                          "For a shape as exact as that, draw it, and use `map outlines`.");
    written.resize(1 + most_covered);
  }
  for (const std::string& text : written) {
    if (const std::optional<Point> location = atlas::read_location(text)) {
      place.locations.push_back(*location);
    } else {
      map_.warnings.warning(place.source,
                            fmt::format("the map cannot find \"{}\" for {}", text, place.names.front()),
                            R"(Write its latitude and longitude, as "41.9N 12.5E".)");
    }
  }
}

void PlaceReader::dress(MapPlace& place, const PlaceLook& look) const {
  place.marker = look.marker;
  place.terrain = look.terrain;
  const bool is_traced = map_.outlines && !place.at && place.locations.empty();
  place.ground = look.ground.value_or(is_traced ? MapGround::land : MapGround::point);
  if (place.tile) {
    if (place.is_sea()) place.terrain = {MapTerrain::water, "Sea"};
    if (squeezed(place.label) == squeezed(place.tile->printed)) place.label.clear();
    place.ground = MapGround::hex;
    return;
  }
  place.tile = tile_at(place.at.value_or(Point{}), place.ground);
  // A tile with no column and row is laid out as any land would be.
  if (place.tile && !place.at) std::tie(place.tile, place.ground) = std::pair{std::nullopt, MapGround::land};
  // On a picture nothing else would show whose a land is.
  const bool needs_marker = place.ground == MapGround::land ? map_.picture && !map_.outlines : !look.ground;
  if (needs_marker && place.marker.kind == MapMarker::unmarked) place.marker = {MapMarker::town, "Town"};
}

}  // namespace muster
