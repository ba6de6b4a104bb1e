// What stands on a map's ground. Labels and counters move aside for one another.
#include <fmt/format.h>

#include <algorithm>

#include "publish/document/words.hpp"
#include "publish/map/paint/painters.hpp"
#include "publish/map/paint/placer.hpp"
#include "publish/map/survey/agreement.hpp"

namespace muster {
namespace {

constexpr Font place_font{13, true};
constexpr Font sea_font{13};
constexpr Font detail_font{11};
constexpr Font printed_font{9};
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

class FeaturePainter {
 public:
  explicit FeaturePainter(Canvas& canvas)
      : canvas_(canvas),
        map_(canvas.map),
        layout_(canvas.geography.layout),
        svg_(canvas.svg),
        placer_(layout_.paper().grown(-5)) {}

  void paint() {
    for (int place = 0; place < std::ssize(map_.places); ++place) svg_.note_spot(place, at(place));
    for (int place = 0; place < std::ssize(map_.places); ++place) paint_cell_signs(place);
    paint_lines();
    for (const MapMark& mark : map_.marks) {
      if (mark.from != absent) paint_arrow(mark);
    }
    for (int place = 0; place < std::ssize(map_.places); ++place) reserve_marker(place);
    // In a grid it matters more which cell a counter is in than where a name is.
    paint_counters(true);
    svg_.markup(haloed);
    for (int place = 0; place < std::ssize(map_.places); ++place) paint_label(place);
    svg_.markup("</g>\n");
    paint_counters(false);
    for (const MapMark& mark : map_.marks) {
      if (mark.from == absent) paint_mark(mark);
    }
    paint_notes();
    for (int place = 0; place < std::ssize(map_.places); ++place) paint_signs(place);
  }

 private:
  [[nodiscard]] Point at(int place) const { return layout_.points[place]; }
  [[nodiscard]] bool is_cell(int place) const { return map_.places[place].is_cell(); }

  /// A grid's labels and terrain keep their places in each cell, and lie under all else.
  void paint_cell_signs(int index) {
    const MapPlace& place = map_.places[index];
    if (!place.tile || !is_cell(index)) return;
    const Point up{
        0, layout_.spacing * (place.tile->grid.cells == atlas::Grid::Cells::pointy_hexes ? -0.36 : -0.39)};
    svg_.text(at(index) + up, place.tile->printed, printed_font, Anchor::middle,
              map_.picture ? R"(stroke="#fbf8ef" stroke-opacity=".8" stroke-width="2.4" paint-order="stroke")"
                           : R"(fill="#4d4436")");
    placer_.reserve(Box::around(at(index) + up, {printed_font.width_of(place.tile->printed), 5}));
    if (!map_.picture) draw_terrain(svg_, at(index) - up * 0.6, place.terrain.kind);
  }

  /// It stops short of a label that stands where a marker would.
  [[nodiscard]] Point end_of_line(int place, int other) const {
    if (map_.places[place].marker.kind != MapMarker::unmarked || map_.places[place].label.empty())
      return at(place);
    const Point along = at(other) - at(place);
    return at(place) + along.unit() * std::min(22.0, along.length() / 3);
  }

  void paint_lines() {
    const auto& straits = canvas_.geography.straits;
    std::map<Look<LineStyle>, std::string> outlines;
    std::map<std::pair<int, int>, std::vector<Look<LineStyle>>> lanes;
    for (const MapLine& line : map_.lines) {
      if (!line.label.empty()) notes_.emplace_back(between(at(line.from), at(line.to)), line.label);
      if (is_plain_to_see(map_, canvas_.geography, line)) continue;
      const bool is_strait = straits.contains(pair_of(line));
      const Stroke stroke = is_strait
                                ? straits.at(pair_of(line))
                                : Stroke{end_of_line(line.from, line.to), end_of_line(line.to, line.from)};
      // Unlike lines between the same two places lie side by side, or one would hide the other.
      constexpr double lane_width = 6;
      const std::pair<int, int> ends = std::minmax(line.from, line.to);
      std::vector<Look<LineStyle>>& styles = lanes[ends];
      const auto lane = std::ranges::find(styles, line.style) - styles.begin();
      if (lane == std::ssize(styles)) styles.push_back(line.style);
      const Point aside =
          (at(ends.second) - at(ends.first)).unit().across() * (lane_width * static_cast<double>(lane));
      outlines[line.style] += outline_of({stroke.from + aside, stroke.to + aside}, false);
      placer_.avoid(stroke);
    }
    for (const auto& [style, outline] : outlines) {
      draw_line(svg_, outline, style);
      canvas_.lines.emplace(style, false);
    }
  }

  void paint_arrow(const MapMark& mark) {
    const Point along = at(mark.at) - at(mark.from);
    const Point tail = at(mark.from) + along.unit() * std::min(14.0, along.length() / 5);
    const Point tip = at(mark.at) - along.unit() * std::min(16.0, along.length() / 4);
    const Point middle = draw_move(svg_, tail, tip, mark.sign, map_.style_of(mark.owner));
    placer_.avoid({tail, middle});
    placer_.avoid({middle, tip});
    placer_.reserve(Box::around(tip + (middle - tip).unit() * 7, {7, 7}));
    if (!mark.label.empty()) notes_.emplace(notes_.begin(), middle, mark.label);
  }

  void paint_mark(const MapMark& mark) {
    const auto box = placer_.place({.size = Point{2, 2} * sign_radius, .near = at(mark.at), .side = {1, 0}});
    if (!box) return;
    lead(at(mark.at), *box);
    draw_sign(svg_, box->centre(), mark.sign, map_.style_of(mark.owner));
    if (!mark.label.empty())
      notes_.emplace(notes_.begin(), box->centre() + Point{0, 2 * sign_radius}, mark.label);
  }

  void reserve_marker(int place) {
    const double radius = radius_of(map_.places[place].marker.kind);
    if (radius > 0) placer_.reserve(Box{at(place), at(place)}.grown(radius * 0.8));
  }

  void paint_signs(int index) {
    const MapPlace& place = map_.places[index];
    SideStyle style = map_.style_of(place.owner);
    if (place.owner == absent && !place.marker.colour.empty()) style.colour = place.marker.colour;
    draw_marker(svg_, at(index), place.marker.kind, style);
    if (place.terrain.kind == MapTerrain::open || is_cell(index) || map_.picture) return;
    const auto room = placer_.place({.size = {26, 12}, .near = at(index), .side = {0, -1}, .farthest = 30});
    if (room) draw_terrain(svg_, room->centre(), place.terrain.kind);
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
    const bool wet = place.is_sea();
    const std::string_view faint =
        place.ground == MapGround::wild ? R"(font-style="italic" fill="#6b6250" stroke="#ddd7c6")" : "";
    add(place.label, 12, wet || !faint.empty() ? sea_font : place_font,
        wet ? R"(font-style="italic" fill="#245d80" stroke="#cfe3ec")" : faint);
    add(place.detail, 16, detail_font, faint);
    return lines;
  }

  void paint_label(int place) {
    const std::vector<LabelLine> lines = label_lines(map_.places[place]);
    Point size;
    for (const LabelLine& line : lines)
      size = {std::max(size.x, line.font.width_of(line.text)), size.y + line.font.line_height()};
    if (lines.empty()) return;
    const auto box = placer_.place(
        {.size = size, .near = at(place), .clearance = radius_of(map_.places[place].marker.kind)});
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

  void paint_counters(bool in_cells) {
    for (const MapCounter& counter : map_.counters) {
      if (is_cell(counter.at) == in_cells) paint_counter(counter);
    }
  }

  void paint_counter(const MapCounter& counter) {
    const SideStyle colours = map_.style_of(counter.owner);
    const bool halted = counter.toward == absent;
    const Point near = halted ? at(counter.at) : between(at(counter.at), at(counter.toward), 0.42);
    const auto box = placer_.place({.size = size_of(counter, colours),
                                    .near = near,
                                    .clearance = halted && !is_cell(counter.at) ? 4.0 : 0,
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

  Canvas& canvas_;
  const GameMap& map_;
  const Layout& layout_;
  Svg& svg_;
  Placer placer_;
  std::vector<std::pair<Point, std::string>> notes_;
};

}  // namespace

void paint_features(Canvas& canvas) { FeaturePainter(canvas).paint(); }

}  // namespace muster
