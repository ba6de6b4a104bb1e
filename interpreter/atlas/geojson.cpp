// GeoJSON, as RFC 7946 has it.
#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "atlas/drawing.hpp"
#include "atlas/error.hpp"
#include "support/text.hpp"

namespace muster::atlas {
namespace {

using GeoJson = nlohmann::json;

Point position_of(const GeoJson& position) {
  // Some writers overshoot by a rounding.
  const Point point{position.at(0).get<double>(), position.at(1).get<double>()};
  if (std::abs(point.x) > 360.1 || std::abs(point.y) > 90.1) {
    throw BadFile(fmt::format("{}, {} is not a longitude and a latitude", point.x, point.y),
                  "Export it again, with WGS 84 (EPSG:4326) as its coordinate system.");
  }
  return point;
}

Shape polygon_of(const GeoJson& rings) {
  Shape shape;
  for (const GeoJson& positions : rings) {
    Ring& ring = shape.emplace_back();
    for (const GeoJson& position : positions) ring.push_back(position_of(position));
  }
  return shape;
}

/// A property called "name" in any letter case; or else "title", "label", or one with "name" in it.
std::string name_among(const GeoJson& properties) {
  std::string best;
  int best_rank = 0;
  for (const auto& [key, value] : properties.items()) {
    const std::string folded = fold_text(key);
    const int rank = folded == "name"                           ? 3
                     : folded == "title" || folded == "label"   ? 2
                     : folded.find("name") != std::string::npos ? 1
                                                                : 0;
    if (rank <= best_rank || !value.is_string() || trimmed(value.get<std::string>()).empty()) continue;
    best = decode_text(trimmed(value.get<std::string>()));
    best_rank = rank;
  }
  return best;
}

struct GeoJsonReader {
  bool wants_names;
  Drawing drawing;

  void read(const GeoJson& object, const std::string& name) {
    if (object.is_null()) return;
    const std::string type = object.at("type");
    if (type == "Topology") throw BadFile("it is TopoJSON", "Export it as GeoJSON.");
    if (type == "FeatureCollection" || type == "GeometryCollection") {
      for (const GeoJson& member : object.at(type == "FeatureCollection" ? "features" : "geometries"))
        read(member, name);
    } else if (type == "Feature") {
      const bool is_named = wants_names && object.contains("properties") && object["properties"].is_object();
      read(object.at("geometry"), is_named ? name_among(object["properties"]) : "");
    } else if (type == "Polygon") {
      drawing.add(name, polygon_of(object.at("coordinates")));
    } else if (type == "MultiPolygon") {
      for (const GeoJson& polygon : object.at("coordinates")) drawing.add(name, polygon_of(polygon));
    }
  }
};

}  // namespace

Drawing read_geojson(std::string_view text, bool wants_names) try {
  constexpr int deepest = 32;
  const GeoJson whole = GeoJson::parse(text, [](int depth, GeoJson::parse_event_t, GeoJson&) {
    if (depth > deepest)
      throw BadFile("its brackets are nested too deeply to be GeoJSON", "Export it again.");
    return true;
  });
  GeoJsonReader reader{wants_names};
  reader.drawing.is_on_globe = true;
  reader.read(whole, "");
  if (const auto box = whole.find("bbox"); box != whole.end() && box->size() == 4)
    reader.drawing.frame = Box{position_of({box->at(0), box->at(1)}), position_of({box->at(2), box->at(3)})};
  return std::move(reader.drawing);
} catch (const GeoJson::parse_error& error) {
  throw BadFile("it stops being JSON here", "Export it again, as GeoJSON.",
                std::min(error.byte, text.size()));
} catch (const GeoJson::exception&) {
  throw BadFile("it is JSON, but not laid out as GeoJSON is", "Export it again, as GeoJSON.");
}

}  // namespace muster::atlas
