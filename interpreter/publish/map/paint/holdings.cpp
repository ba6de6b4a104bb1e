// The diagram that stands for a map in a campaign that has none.
#include <fmt/format.h>

#include "publish/map/paint/painters.hpp"
#include "publish/map/paint/symbols.hpp"

namespace muster {
namespace {

constexpr double panel_width = 236;
constexpr double panel_gap = 12;
constexpr double panel_head = 30;
constexpr double card_gap = 5;

class HoldingsPainter {
 public:
  explicit HoldingsPainter(const GameMap& map) : map_(map) {}

  Picture paint() {
    std::vector<int> owners;
    for (int side = 0; side < std::ssize(map_.sides); ++side) {
      if (!map_.sides[side].empty()) owners.push_back(side);
    }
    if (!held_by(absent).empty()) owners.push_back(absent);
    const std::size_t columns = owners.size() <= 4 ? 2 : 3;
    const double width = static_cast<double>(columns) * (panel_width + panel_gap) + panel_gap;

    double top = panel_gap;
    for (std::size_t first = 0; first < owners.size(); first += columns) {
      const std::size_t end = std::min(first + columns, owners.size());
      double height = 0;
      for (std::size_t i = first; i < end; ++i) height = std::max(height, panel_height(owners[i]));
      for (std::size_t i = first; i < end; ++i) {
        const Point corner{panel_gap + static_cast<double>(i - first) * (panel_width + panel_gap), top};
        paint_panel(owners[i], {corner, corner + Point{panel_width, height}});
      }
      top += height + panel_gap;
    }
    GameMap signs = map_;  // the panels name the sides, and a mark is written on its target's card
    signs.sides.clear();
    signs.marks.clear();
    return svg_.finish({width, draw_legend(svg_, map_.title, signs, {}, top - panel_gap, width)},
                       "Holdings: " + map_.title);
  }

 private:
  [[nodiscard]] std::vector<int> held_by(int owner) const {
    std::vector<int> places;
    for (int place = 0; place < std::ssize(map_.places); ++place) {
      if (map_.places[place].owner == owner) places.push_back(place);
    }
    return places;
  }

  [[nodiscard]] std::vector<MapCounter> counters_at(int place) const {
    std::vector<MapCounter> counters;
    std::copy_if(map_.counters.begin(), map_.counters.end(), std::back_inserter(counters),
                 [&](const MapCounter& counter) { return counter.at == place; });
    for (const MapMark& mark : map_.marks) {
      if (mark.at != place) continue;
      counters.push_back(
          {.owner = mark.owner,
           .label = mark.from == absent ? mark.sign.name : "from " + map_.places[mark.from].label});
    }
    return counters;
  }

  [[nodiscard]] double card_height(int place) const {
    return 26 + (map_.places[place].detail.empty() ? 0 : 14) +
           19 * static_cast<double>(counters_at(place).size());
  }

  [[nodiscard]] double panel_height(int owner) const {
    double height = panel_head + card_gap + 2;
    for (const int place : held_by(owner)) height += card_height(place) + card_gap;
    return std::max(height, 2 * panel_head);
  }

  void paint_panel(int owner, const Box& box) {
    const SideStyle colours = map_.style_of(owner);
    const Font font{15, true};
    svg_.rectangle(box, fmt::format(R"(rx="7" fill="{}")", colours.tint));
    svg_.path(fmt::format("M{}m0 {}v-{}q0-7 7-7h{}q7 0 7 7v{}z", coordinates(box.low), panel_head,
                          panel_head - 7, panel_width - 14, panel_head - 7),
              fmt::format("fill=\"{}\"", owner == absent ? "#d9cfb4" : colours.colour));
    svg_.text(box.low + Point{12, panel_head / 2},
              shortened(owner == absent ? "Nobody's" : map_.sides[owner], font, panel_width - 24), font,
              Anchor::start, fmt::format("fill=\"{}\"", colours.ink));
    Point corner = box.low + Point{7, panel_head + 7};
    for (const int place : held_by(owner)) {
      paint_card(place, {corner, corner + Point{panel_width - 14, card_height(place)}});
      corner.y += card_height(place) + card_gap;
    }
  }

  void paint_card(int index, const Box& box) {
    const MapPlace& place = map_.places[index];
    svg_.rectangle(box, R"(rx="4" fill="#fffdf6")");
    for (const double along : {0.07, 0.3, 0.55, 0.8})
      svg_.note_spot(index, box.low + Point{box.size().x * along, 13});
    draw_marker(svg_, box.low + Point{15, 13}, place.marker.kind, map_.style_of(place.owner));
    Point pen = box.low + Point{30, 13};
    const auto write = [&](const std::string& text, Font font) {
      svg_.text(pen, shortened(text, font, box.high.x - pen.x - 6), font, Anchor::start);
    };
    write(place.label, {13, true});
    if (!place.detail.empty()) {
      pen.y += 15;
      write(place.detail, {11});
    }
    for (const MapCounter& counter : counters_at(index)) {
      pen.y += 19;
      const Point size = size_of(counter, map_.style_of(counter.owner));
      draw_counter(svg_, Box::around(pen + Point{size.x / 2, 0}, size), counter,
                   map_.style_of(counter.owner));
    }
  }

  const GameMap& map_;
  Svg svg_;
};

}  // namespace

Picture draw_holdings(const GameMap& map) { return HoldingsPainter(map).paint(); }

}  // namespace muster
