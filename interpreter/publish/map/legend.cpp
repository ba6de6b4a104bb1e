// A map's legend: its title, the sides, and each sign that the map uses.
#include <fmt/format.h>

#include <array>
#include <set>

#include "publish/map/symbols.hpp"

namespace muster {
namespace {

constexpr std::array<std::string_view, 6> marker_names = {"", "Town", "City", "Capital", "Port", "Fort"};
constexpr std::array<std::string_view, 6> terrain_names = {"",       "Mountains", "Forest",
                                                           "Desert", "Marsh",     "Water"};
constexpr std::array<std::string_view, 7> line_names = {
    "", "Road", "Track", "By sea", "Mountain road", "River", "These adjoin"};

class LegendWriter {
 public:
  LegendWriter(Svg& svg, double top, double width)
      : svg_(svg), width_(width), scale_(std::clamp(width / 900, 1.0, 2.0)), pen_{margin, top / scale_ + 20} {
    width_ /= scale_;
  }

  /// A large map is shown reduced, so its legend is drawn large.
  double write(const MapKey& key) {
    svg_.markup(fmt::format("<g transform=\"scale({:.3f})\">\n", scale_));
    const Font title{15, true};
    svg_.text(pen_, shortened(key.map.title, title, width_ - 2 * margin), title, Anchor::start);
    pen_.y += line_height + 2;
    write_sides(key);
    end_line();
    write_places(key.map);
    write_lines(key);
    write_pieces(key);
    end_line();
    svg_.markup("</g>\n");
    return (pen_.y - 4) * scale_;
  }

 private:
  static constexpr double margin = 14;
  static constexpr double line_height = 23;
  static constexpr double sign_width = 30;

  void end_line() {
    if (pen_.x > margin) pen_ = {margin, pen_.y + line_height};
  }

  /// Writes the name, and gives the middle of the room left for its sign.
  Point entry(std::string_view name, double room = sign_width) {
    const Font font{12};
    const std::string text = shortened(name, font, 240);
    const double width = room + 6 + font.width_of(text);
    if (pen_.x + width > width_ - margin) end_line();
    svg_.text(pen_ + Point{room + 6, 0}, text, font, Anchor::start);
    const Point sign = pen_ + Point{room / 2, 0};
    pen_.x += width + 18;
    return sign;
  }

  void write_sides(const MapKey& key) {
    for (std::size_t side = 0; side < key.map.sides.size(); ++side) {
      if (key.map.sides[side].empty()) continue;
      const SideStyle& style = key.styles[side];
      const Point flag = size_of({}, style);
      const Point size = flag + Point{22, 0};
      const Box box = Box::around(entry(key.map.sides[side], size.x), size);
      svg_.rectangle(box, fmt::format(R"(rx="2" fill="{}" stroke="#24211c")", style.tint));
      if (style.hatching != 0) svg_.rectangle(box.grown(-0.5), hatching_style(style));
      draw_counter(svg_, {box.low, box.low + flag}, {}, style);
    }
  }

  void write_places(const GameMap& map) {
    std::set<MapMarker> markers;
    std::set<MapTerrain> terrains;
    for (const MapPlace& place : map.places) {
      if (place.marker != MapMarker::unmarked) markers.insert(place.marker);
      if (place.terrain != MapTerrain::open) terrains.insert(place.terrain);
    }
    if (markers == std::set{MapMarker::town}) markers.clear();
    for (const MapMarker marker : markers) {
      const Point at = entry(marker_names.at(static_cast<std::size_t>(marker)), 2 * radius_of(marker));
      draw_marker(svg_, at, marker, plain_livery());
    }
    for (const MapTerrain terrain : terrains) {
      draw_terrain(svg_, entry(terrain_names.at(static_cast<std::size_t>(terrain))), terrain);
    }
  }

  void write_line(std::string_view name, std::string_view style) {
    const Point at = entry(name);
    svg_.line(at - Point{sign_width / 2, 0}, at + Point{sign_width / 2, 0}, style);
  }

  void write_lines(const MapKey& key) {
    for (const LineStyle style : std::set(key.lines.begin(), key.lines.end())) {
      if (style != LineStyle::plain)
        write_line(line_names.at(static_cast<std::size_t>(style)), style_of(style));
    }
    if (key.barriers) write_line("No way across", barrier_style);
  }

  void write_pieces(const MapKey& key) {
    const GameMap& map = key.map;
    std::set<std::string_view> shown;
    for (const MapCounter& counter : map.counters) {
      const bool sighted = !counter.seen.empty();
      const std::string_view name = sighted ? "As last seen" : (counter.afloat ? "Afloat" : "Forces");
      if (!shown.insert(name).second) continue;
      const SideStyle style = counter.owner == absent ? plain_livery() : key.styles[counter.owner];
      const Point size = size_of(counter, style);
      draw_counter(svg_, Box::around(entry(name, size.x), size), counter, style);
    }
    if (map.moves.empty()) return;
    const Point at = entry("Move");
    draw_move(svg_, at + Point{-sign_width / 2, 2}, at + Point{sign_width / 2, 2}, plain_livery());
  }

  Svg& svg_;
  double width_;
  double scale_;
  Point pen_;
};

}  // namespace

double draw_legend(Svg& svg, const MapKey& key, double top, double width) {
  return LegendWriter(svg, top, width).write(key);
}

}  // namespace muster
