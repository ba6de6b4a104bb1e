// Reads a map's places: where each stands, and how it looks.
#pragma once

#include <map>

#include "publish/map/map.hpp"
#include "publish/map/rows.hpp"

namespace muster {

class PlaceReader {
 public:
  PlaceReader(const Lens& lens, const RuleSet& rules, GameMap& map, MapVocabulary& vocabulary);

  MapPlace declared(const MapRow& row);
  /// For a campaign that declares none.
  MapPlace derived(Word thing);

 private:
  [[nodiscard]] MapPlace place_for(Word thing, const std::string& name, Span source) const;
  void locate(MapPlace& place, const MapRow& row);
  void dress(MapPlace& place, const PlaceLook& look) const;

  const Lens& lens_;
  GameMap& map_;
  MapVocabulary& vocabulary_;
  std::map<Word, const Thing*> data_;
  std::map<Word, MapTile> tiles_;
};

}  // namespace muster
