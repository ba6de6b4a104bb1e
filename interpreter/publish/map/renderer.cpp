#include "publish/map/renderer.hpp"

#include <fmt/format.h>

#include <numbers>

#include "publish/document/words.hpp"
#include "publish/map/placer.hpp"
#include "publish/map/symbols.hpp"

namespace muster {
namespace {

constexpr Font place_font{13, true};
constexpr Font sea_font{13};
constexpr Font detail_font{11};
constexpr double widest_label = 150;
constexpr double farthest_unled = 16;  ///< a label or counter any farther from its place gets a line to it

/// A rim of paper keeps text clear of the lines beneath it.
constexpr std::string_view haloed =
    R"(<g stroke="#fbf8ef" stroke-opacity=".75" stroke-width="2.8" paint-order="stroke">)";

struct LabelLine {
  std::string text;
  Font font;
  std::string_view style;
};

/// One drawing, from the ground up.
class MapPainter {
 public:
  MapPainter(const GameMap& map, const Layout& layout, const Regions& regions, int survey)
      : map_(map),
        layout_(layout),
        regions_(regions),
        prefix_(fmt::format("m{}", survey)),
        liveries_(liveries_of(map.sides)),
        key_{map, liveries_},
        placer_(Box{{}, layout.size}.grown(-3)) {}

  Picture paint(bool first) {
    if (first) define_shapes();
    for (int place = 0; place < std::ssize(map_.places); ++place) svg_.note_spot(place, at(place));
    paint_ground();
    paint_lines();
    paint_moves();
    for (int place = 0; place < std::ssize(map_.places); ++place) reserve_marker(place);
    svg_.markup(haloed);
    for (int place = 0; place < std::ssize(map_.places); ++place) paint_label(place);
    svg_.markup("</g>\n");
    for (const MapCounter& counter : map_.counters) paint_counter(counter);
    paint_notes();
    for (int place = 0; place < std::ssize(map_.places); ++place) paint_signs(place);
    svg_.rectangle(Box{{}, layout_.size}.grown(-1), R"(fill="none" stroke="#6f6148" stroke-width="2")");
    const double bottom = draw_legend(svg_, key_, layout_.size.y, layout_.size.x);
    return svg_.finish({layout_.size.x, bottom}, "Map: " + map_.title);
  }

 private:
  [[nodiscard]] SideStyle style(int owner) const {
    return owner == absent ? plain_livery() : liveries_[owner];
  }
  [[nodiscard]] Point at(int place) const { return layout_.points[place]; }
  [[nodiscard]] MapGround ground(int place) const { return map_.places[place].ground; }
  [[nodiscard]] std::string shape_id(int place) const { return fmt::format("{}p{}", prefix_, place); }

  [[nodiscard]] std::string tile_outline(int place) const {
    const int corners = ground(place) == MapGround::hex ? 6 : 4;
    const double half_turn = std::numbers::pi / corners;
    std::vector<Point> points;
    points.reserve(corners);
    for (int i = 0; i < corners; ++i) {
      const double angle = std::numbers::pi / 2 + (2 * i + 1) * half_turn;
      points.push_back(at(place) + heading_of(angle) * (layout_.spacing / 2 / std::cos(half_turn)));
    }
    return outline_of(points, true);
  }

  void define_shapes() {
    define_hatchings(svg_);
    svg_.define(prefix_ + "coast", regions_.coast);
    svg_.define(prefix_ + "water", regions_.water);
    svg_.define(prefix_ + "barriers", regions_.barriers);
    for (int place = 0; place < std::ssize(map_.places); ++place) {
      svg_.define(shape_id(place),
                  map_.places[place].is_tile() ? tile_outline(place) : regions_.outlines[place]);
    }
  }

  void paint_ground() {
    svg_.rectangle({{}, layout_.size}, R"(fill="#e6e0cf")");
    svg_.use(prefix_ + "water", fmt::format(R"(fill="{}" stroke="#a9b8b5")", sea_colour));
    svg_.use(prefix_ + "coast", R"(fill="none" stroke="#fff" stroke-opacity=".4" stroke-width="9")");
    for (const bool wet : {true, false}) {
      for (int place = 0; place < std::ssize(map_.places); ++place) {
        if ((ground(place) == MapGround::sea) == wet) paint_region(place);
      }
    }
    svg_.use(prefix_ + "coast", R"(fill="none" stroke="#6f6148" stroke-width="1.3")");
    svg_.use(prefix_ + "barriers", barrier_style);
    key_.barriers = !regions_.barriers.empty();
  }

  void paint_region(int index) {
    const MapPlace& place = map_.places[index];
    const SideStyle colours = style(place.owner);
    const std::string fill = place.owner == absent ? std::string(colour_of(place.terrain)) : colours.tint;
    const std::string id = shape_id(index);
    if (place.ground == MapGround::sea) {
      svg_.use(id, fmt::format(R"(fill="{}" fill-opacity=".45" stroke="#8db4c8")",
                               place.owner == absent ? "none" : fill));
      return;
    }
    const std::string edge = place.ground == MapGround::point ? fill : "#7d7059";
    svg_.use(id, fmt::format(R"(fill="{}" stroke="{}" stroke-width=".8")", fill, edge));
    if (colours.hatching != 0) svg_.use(id, hatching_style(colours));
  }

  /// That two regions adjoin goes without saying if they are seen to.
  [[nodiscard]] bool is_plain_to_see(const MapLine& line) const {
    const bool by_sea = ground(line.from) == MapGround::sea || ground(line.to) == MapGround::sea;
    if (line.style != LineStyle::border && !(line.style == LineStyle::sea && by_sea)) return false;
    if (map_.places[line.from].is_tile())
      return (at(line.from) - at(line.to)).length() < layout_.spacing * 1.1;
    return ground(line.from) != MapGround::point && ground(line.to) != MapGround::point &&
           regions_.touch(line.from, line.to);
  }

  /// It stops short of a label that stands where a marker would.
  [[nodiscard]] Point end_of_line(int place, int other) const {
    if (map_.places[place].marker != MapMarker::unmarked || map_.places[place].label.empty())
      return at(place);
    const Point along = at(other) - at(place);
    return at(place) + along.unit() * std::min(22.0, along.length() / 3);
  }

  void paint_lines() {
    std::map<LineStyle, std::string> outlines;
    for (const MapLine& line : map_.lines) {
      if (!line.label.empty()) notes_.emplace_back(between(at(line.from), at(line.to)), line.label);
      if (is_plain_to_see(line)) continue;
      const Stroke stroke{end_of_line(line.from, line.to), end_of_line(line.to, line.from)};
      outlines[line.style] += outline_of({stroke.from, stroke.to}, false);
      placer_.avoid(stroke);
      key_.lines.push_back(line.style);
    }
    for (const auto& [style, outline] : outlines) svg_.path(outline, style_of(style));
  }

  void paint_moves() {
    for (const MapMove& move : map_.moves) {
      const Point along = at(move.to) - at(move.from);
      const Point inset = along.unit() * std::min(14.0, along.length() / 5);
      const Point middle = draw_move(svg_, at(move.from) + inset, at(move.to) - inset, style(move.owner));
      placer_.avoid({at(move.from) + inset, middle});
      placer_.avoid({middle, at(move.to) - inset});
      if (!move.label.empty()) notes_.emplace(notes_.begin(), middle, move.label);
    }
  }

  void reserve_marker(int place) {
    const double radius = radius_of(map_.places[place].marker);
    if (radius > 0) placer_.reserve(Box{at(place), at(place)}.grown(radius * 0.8));
  }

  void paint_signs(int index) {
    const MapPlace& place = map_.places[index];
    draw_marker(svg_, at(index), place.marker, style(place.owner));
    if (place.terrain == MapTerrain::open) return;
    const auto room = placer_.place({.size = {26, 12}, .near = at(index), .side = {0, -1}, .farthest = 30});
    if (room) draw_terrain(svg_, room->centre(), place.terrain);
  }

  void lead(Point from, const Box& box) {
    const Point end = box.nearest_to(from);
    if ((end - from).length() > farthest_unled)
      svg_.line(from, end, R"(stroke="#24211c" stroke-opacity=".8" stroke-width=".8")");
  }

  [[nodiscard]] static std::vector<LabelLine> label_lines(const MapPlace& place) {
    constexpr std::size_t max_lines = 3;
    std::vector<LabelLine> lines;
    const auto add = [&](const std::string& text, std::size_t columns, Font font, std::string_view style) {
      std::vector<std::string> parts = wrapped(text, columns);
      if (parts.size() > max_lines) parts[max_lines - 1] += "…";
      parts.resize(std::min(parts.size(), max_lines));
      for (const std::string& part : parts)
        lines.push_back({shortened(part, font, widest_label), font, style});
    };
    const bool wet = place.ground == MapGround::sea;
    add(place.label, 12, wet ? sea_font : place_font,
        wet ? R"(font-style="italic" fill="#245d80" stroke="none")" : "");
    add(place.detail, 16, detail_font, "");
    return lines;
  }

  void paint_label(int place) {
    const std::vector<LabelLine> lines = label_lines(map_.places[place]);
    Point size;
    for (const LabelLine& line : lines)
      size = {std::max(size.x, line.font.width_of(line.text)), size.y + line.font.line_height()};
    if (lines.empty()) return;
    const auto box =
        placer_.place({.size = size, .near = at(place), .clearance = radius_of(map_.places[place].marker)});
    if (!box) return;
    lead(at(place), *box);
    svg_.note_spot(place, box->centre());
    Point pen{box->centre().x, box->low.y};
    for (const LabelLine& line : lines) {
      svg_.text(pen + Point{0, line.font.line_height() / 2}, line.text, line.font, Anchor::middle,
                line.style);
      pen.y += line.font.line_height();
    }
  }

  void paint_counter(const MapCounter& counter) {
    const SideStyle colours = style(counter.owner);
    const bool halted = counter.toward == absent;
    const Point near = halted ? at(counter.at) : between(at(counter.at), at(counter.toward), 0.42);
    const auto box = placer_.place({.size = size_of(counter, colours),
                                    .near = near,
                                    .clearance = halted ? 4.0 : 0,
                                    .side = {0, -1},
                                    .farthest = 300});
    if (!box) return;
    if ((box->nearest_to(near) - near).length() > farthest_unled * 1.5) lead(near, *box);
    draw_counter(svg_, *box, counter, colours);
    svg_.note_spot(counter.at, box->centre());
  }

  /// The labels of lines and moves give way to all else, and are left out where there is no room.
  void paint_notes() {
    svg_.markup(haloed);
    for (const auto& [near, note] : notes_) {
      const std::string text = shortened(note, detail_font, widest_label);
      const Point size{detail_font.width_of(text), detail_font.line_height()};
      const auto box = placer_.place({.size = size, .near = near, .farthest = 12});
      if (box)
        svg_.text(box->centre(), text, detail_font, Anchor::middle,
                  R"(font-style="italic" fill="#4a3517" stroke-opacity=".9" stroke-width="4")");
    }
    svg_.markup("</g>\n");
  }

  const GameMap& map_;
  const Layout& layout_;
  const Regions& regions_;
  std::string prefix_;
  std::vector<SideStyle> liveries_;
  MapKey key_;
  Placer placer_;
  Svg svg_;
  std::vector<std::pair<Point, std::string>> notes_;
};

std::vector<int> geography_of(const GameMap& map) {
  std::vector<int> facts;
  facts.reserve(map.places.size() + 3 * map.lines.size());
  for (const MapPlace& place : map.places) facts.push_back(static_cast<int>(place.ground));
  for (const MapLine& line : map.lines)
    facts.insert(facts.end(), {line.from, line.to, static_cast<int>(line.style)});
  return facts;
}

}  // namespace

Picture MapRenderer::draw(const GameMap& map, Outlines outlines) {
  const auto is_placed = [](const MapPlace& place) { return place.at.has_value(); };
  if (map.lines.empty() && std::none_of(map.places.begin(), map.places.end(), is_placed))
    return draw_holdings(map);

  Layout layout = lay_out(map);
  std::vector<int> geography = geography_of(map);
  const bool is_new = layout != layout_ || geography != geography_;
  if (is_new) {
    layout_ = std::move(layout);
    geography_ = std::move(geography);
    regions_ = survey_regions(map, layout_);
    ++surveys_;
  }
  return MapPainter(map, layout_, regions_, outlines == Outlines::own ? 0 : surveys_)
      .paint(is_new || outlines == Outlines::own);
}

}  // namespace muster
