// The ground of a map, in its owners' colours.
#include <fmt/format.h>

#include "publish/map/paint/painters.hpp"
#include "publish/map/survey/agreement.hpp"

namespace muster {
namespace {

class GroundPainter {
 public:
  explicit GroundPainter(Canvas& canvas)
      : canvas_(canvas), map_(canvas.map), geography_(canvas.geography), svg_(canvas.svg) {
    for (const MapLine& line : map_.lines) joined_.insert({line.from, line.to});
  }

  void define(bool holds_picture) {
    define_hatchings(svg_);
    svg_.define(id("land"), geography_.land);
    svg_.define(id("water"), geography_.water);
    svg_.define(id("unplayed"), geography_.unplayed);
    svg_.markup(
        fmt::format("<clipPath id=\"{}\"><use href=\"#{}\"/></clipPath>\n", id("ashore"), id("land")));
    for (int place = 0; place < std::ssize(map_.places); ++place)
      svg_.define(id(place), geography_.outlines[place]);
    if (!geography_.picture) return;
    const atlas::Bitmap& picture = *geography_.picture;
    svg_.markup(
        fmt::format(R"svg(<defs><image id="{}" width="{}" height="{}" transform="scale({:.6f}) {}" )svg"
                    R"(image-rendering="optimizeQuality" preserveAspectRatio="none"{}/></defs>)"
                    "\n",
                    id("picture"), picture.stored_size.x, picture.stored_size.y,
                    geography_.layout.size.x / picture.size().x, picture.upright(),
                    holds_picture ? " href=\"" + picture.uri + '"' : ""));
  }

  void paint() {
    const bool has_coast = geography_.source != Geography::Source::sketch && !geography_.land.empty();
    svg_.rectangle(
        geography_.layout.paper(),
        fmt::format(R"(fill="{}")", has_coast || geography_.lies_in_sea ? sea_colour : wild_colour));
    if (geography_.picture) svg_.use(id("picture"), "");
    switch (geography_.source) {
      case Geography::Source::sketch: paint_sketch(); break;
      case Geography::Source::coast: paint_within_coast(); break;
      case Geography::Source::picture: paint_haloes(); break;
      case Geography::Source::tiles:
      case Geography::Source::outlines: paint_as_drawn(); break;
    }
    paint_edges();
  }

 private:
  [[nodiscard]] std::string id(std::string_view name) const { return canvas_.prefix + std::string(name); }
  [[nodiscard]] std::string id(int place) const { return fmt::format("{}p{}", canvas_.prefix, place); }

  void paint_regions(bool wet) {
    for (const int place : geography_.order) {
      if (map_.places[place].is_sea() == wet) paint_region(place);
    }
  }

  void paint_sketch() {
    svg_.use(id("water"), fmt::format(R"(fill="{}" stroke="#a9b8b5")", sea_colour));
    svg_.use(id("land"), R"(fill="none" stroke="#fff" stroke-opacity=".4" stroke-width="9")");
    paint_regions(true);
    paint_regions(false);
    svg_.use(id("land"), R"(fill="none" stroke="#6f6148" stroke-width="1.3")");
  }

  void paint_within_coast() {
    paint_regions(true);
    svg_.use(id("land"), R"(fill="none" stroke="#fff" stroke-opacity=".35" stroke-width="7")");
    svg_.use(id("land"), R"(fill="#ddd7c6")");
    svg_.markup(fmt::format("<g clip-path=\"url(#{})\">\n", id("ashore")));
    paint_regions(false);
    svg_.markup("</g>\n");
    svg_.use(id("land"), R"(fill="none" stroke="#5f6a6a" stroke-width=".9")");
  }

  void paint_as_drawn() {
    if (!geography_.picture) {
      svg_.use(id("land"), fmt::format(R"(fill="{}" stroke="#5f6a6a" stroke-width=".9")", wild_colour));
      svg_.use(id("unplayed"), R"(fill="#ddd7c6" fill-rule="nonzero" stroke="#b5ab94" stroke-width=".8")");
    }
    for (const int place : geography_.order) paint_region(place);
  }

  void paint_haloes() {
    for (int place = 0; place < std::ssize(map_.places); ++place) {
      if (map_.places[place].owner == absent) continue;
      svg_.circle(geography_.layout.points[place], 13,
                  fmt::format(R"(fill="{0}" fill-opacity=".3" stroke="{0}" stroke-width="2.5")",
                              map_.style_of(map_.places[place].owner).colour));
    }
  }

  void paint_region(int index) {
    const MapPlace& place = map_.places[index];
    const SideStyle owner = map_.style_of(place.owner);
    const bool is_owned = place.owner != absent;
    if (geography_.outlines[index].empty() || place.ground == MapGround::wild) return;
    if (geography_.picture) {
      svg_.use(id(index), fmt::format(R"(fill="{}" fill-opacity=".33" stroke="#3d3426" stroke-opacity=".55")",
                                      is_owned ? owner.colour : "none"));
    } else if (place.is_sea()) {
      if (geography_.lies_in_sea && index == geography_.order.front() && !is_owned) return;
      if (geography_.source == Geography::Source::outlines)
        svg_.use(id(index), fmt::format(R"(fill="{}")", sea_colour));
      if (!is_owned && !joined_.contains(index)) return;  // it is there only to be named
      svg_.use(id(index), fmt::format(R"(fill="{}" fill-opacity=".45" stroke="#8db4c8")",
                                      is_owned ? owner.tint : "none"));
    } else if (place.is_cell()) {
      paint_cell(index);
    } else {
      const std::string fill = is_owned ? owner.tint : colour_of(place.terrain);
      svg_.use(id(index), fmt::format(R"(fill="{}" stroke="{}" stroke-width=".8")", fill,
                                      place.ground == MapGround::point ? fill : "#7d7059"));
      if (owner.hatching != 0) svg_.use(id(index), hatching_style(owner));
    }
  }

  /// Its terrain has the colour, so its owner has a ring.
  void paint_cell(int index) {
    const MapPlace& place = map_.places[index];
    svg_.use(id(index),
             fmt::format(R"(fill="{}" stroke="#9a8e75" stroke-width=".8")", colour_of(place.terrain)));
    if (place.owner == absent) return;
    constexpr double inset = 0.94;
    svg_.use(id(index),
             fmt::format(
                 R"svg(transform="translate({0}) scale({1})" fill="{2}" fill-opacity=".14" stroke="{2}" )svg"
                 R"(stroke-opacity=".85" stroke-width="3.4")",
                 coordinates(geography_.layout.points[index] * (1 - inset)), inset,
                 map_.style_of(place.owner).colour));
  }

  void paint_edges() {
    std::map<Look<LineStyle>, std::string> outlines;
    for (const PlacePair& pair : barred_borders(map_, geography_))
      outlines[{LineStyle::barrier, "No way across"}] += geography_.borders.at(pair);
    for (const MapLine& edge : map_.edges) {
      if (geography_.touch(edge.from, edge.to)) outlines[edge.style] += geography_.borders.at(pair_of(edge));
    }
    for (const auto& [style, outline] : outlines) {
      draw_line(svg_, outline, style, true);
      canvas_.lines.emplace(style, true);
    }
  }

  Canvas& canvas_;
  const GameMap& map_;
  const Geography& geography_;
  Svg& svg_;
  std::set<int> joined_;
};

}  // namespace

void define_ground(Canvas& canvas, bool holds_picture) { GroundPainter(canvas).define(holds_picture); }

void paint_ground(Canvas& canvas) { GroundPainter(canvas).paint(); }

}  // namespace muster
