#include "publish/map/renderer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "publish/map/paint/painters.hpp"

namespace muster {
namespace {

constexpr double phone_width = 360;

/// The middle of the phone's screenful that holds the most of the reader's places and counters.
std::optional<Spot> home_of(const GameMap& map, const Layout& layout) {
  constexpr std::size_t most_tried = 200;
  std::vector<Point> own;
  for (std::size_t place = 0; place < map.places.size(); ++place) {
    if (map.reader != absent && map.places[place].owner == map.reader) own.push_back(layout.points[place]);
  }
  for (const MapCounter& counter : map.counters) {
    if (map.reader != absent && counter.owner == map.reader) own.push_back(layout.points[counter.at]);
  }
  std::vector<Point> best;
  for (std::size_t i = 0; i < own.size(); i += 1 + own.size() / most_tried) {
    std::vector<Point> near;
    std::ranges::copy_if(own, std::back_inserter(near),
                         [&](Point point) { return (point - own[i]).length() < phone_width * 0.55; });
    if (near.size() > best.size()) best = std::move(near);
  }
  if (best.empty()) return std::nullopt;
  return Spot{.x = Box::of(best).centre().x, .y = Box::of(best).centre().y};
}

bool has_nothing_to_go_by(const GameMap& map) {
  const auto is_placed = [](const MapPlace& place) { return place.at || !place.locations.empty(); };
  return source_of(map) == Geography::Source::sketch && map.lines.empty() &&
         std::ranges::none_of(map.places, is_placed);
}

}  // namespace

Picture MapRenderer::draw(const GameMap& map, Use use) {
  if (has_nothing_to_go_by(map)) return draw_holdings(map);
  std::string key = survey_key(map);
  const bool is_new = key != key_;
  if (is_new) {
    geography_ = survey(map);
    key_ = std::move(key);
    ++surveys_;
  }
  const Layout& layout = geography_.layout;
  Canvas canvas{map, geography_, fmt::format("m{}", use == Use::served ? 0 : surveys_)};
  if (is_new || use == Use::served) define_ground(canvas, use == Use::page);
  paint_ground(canvas);
  paint_features(canvas);
  // What runs over the paper's edge is covered up.
  canvas.svg.rectangle({{0, layout.size.y}, layout.size + Point{0, max_paper_size}}, R"(fill="#fbf8ef")");
  canvas.svg.rectangle(layout.paper().grown(-1), R"(fill="none" stroke="#6f6148" stroke-width="2")");
  const double width = std::max(layout.size.x, phone_width);
  const double bottom = draw_legend(canvas.svg, map.title, map, canvas.lines, layout.size.y, width);

  Picture picture = canvas.svg.finish({width, bottom}, "Map: " + map.title);
  if (width > 1.4 * phone_width) picture.home = home_of(map, layout);
  if (picture.home) {
    Svg legend;
    const double height = draw_legend(legend, "", map, canvas.lines, 0, phone_width);
    picture.narrow_key = legend.finish({phone_width, height}, "The key to the map").svg;
  }
  return picture;
}

}  // namespace muster
