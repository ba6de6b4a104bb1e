// Coasts and borders, made up from places and lines.
//
// Each place claims the ground nearest to itself and to its half of each of its lines, so joined regions
// tend to touch. The paper is cut into small cells, which go to the nearest claim.
#include <map>

#include "publish/map/survey/claims.hpp"

namespace muster {
namespace {

// Distances are in spacings.
constexpr double firm_land = 0.42;  ///< what a place keeps from the sea
constexpr double land_reach = 0.82;
constexpr double inland_reach = 1.8;
constexpr double sea_reach = 2.2;
constexpr double point_reach = 3;
constexpr double strait_width = 0.22;
constexpr double warp_depth = 0.2;
constexpr double visible_border = 0.16;

constexpr int open_water = -2;
constexpr double out_of_reach = 1e9;

struct Claim {
  int place = wilderness;
  double distance = out_of_reach;
};

struct Plot {
  Point at;  ///< warped
  Claim land;
  Claim rival;  ///< the nearest other land
  Claim sea;
  Claim point;  ///< the nearest place that is a point, by itself and not by its lines
};

class Survey {
 public:
  Survey(const GameMap& map, const Layout& layout)
      : map_(map),
        layout_(layout),
        mosaic_(layout.size, std::max(layout.spacing / 18, longest_side() / 420)) {
    for (int cell = 0; cell < std::ssize(mosaic_.cells); ++cell)
      plots_.push_back({warped(mosaic_.centre(cell), layout.spacing, warp_depth)});
    for (const MapLine& line : map.lines) {
      const bool wet = line.style.kind == LineStyle::sea || is_sea(line.from) || is_sea(line.to);
      (wet ? sea_lines_ : land_lines_).push_back(line);
    }
  }

  void outline(Geography& geography) {
    stake_claims();
    for (std::size_t cell = 0; cell < plots_.size(); ++cell) mosaic_.cells[cell] = holder(plots_[cell]);
    drain_stray_water();
    fill_hollows();
    mosaic_.smooth();

    geography.outlines = mosaic_.outlines(map_.places.size(), [](int held) { return held; });
    const auto masses = mosaic_.outlines(
        2, [&](int held) { return held == wilderness ? absent : static_cast<int>(is_water(held)); });
    geography.land = masses[0];
    geography.water = masses[1];
    note_borders({}, mosaic_, visible_border * layout_.spacing, geography);
  }

 private:
  [[nodiscard]] double longest_side() const { return std::max(layout_.size.x, layout_.size.y); }
  [[nodiscard]] bool is_sea(int place) const { return map_.places[place].is_sea(); }
  [[nodiscard]] bool is_point(int place) const { return map_.places[place].ground == MapGround::point; }
  [[nodiscard]] bool is_water(int held) const { return held == open_water || (held >= 0 && is_sea(held)); }

  /// The ground round a waypoint goes with the nearest real place.
  [[nodiscard]] int patron_of(int place) const {
    if (!map_.places[place].is_waypoint()) return place;
    Claim nearest{place};
    for (int other = 0; other < std::ssize(map_.places); ++other) {
      const double distance = (layout_.points[other] - layout_.points[place]).length();
      if (!map_.places[other].is_waypoint() && !is_sea(other) && distance < nearest.distance)
        nearest = {other, distance};
    }
    return nearest.place;
  }

  /// `handicap` weakens a claim, so that a line makes a neck of land and not a whole region.
  void claim(int place, bool wet, Stroke stroke, double handicap = 0) {
    const double reach = ((wet ? sea_reach : inland_reach) + warp_depth) * layout_.spacing;
    for (const int cell : mosaic_.cells_in(Box::of({stroke.from, stroke.to}).grown(reach))) {
      Plot& plot = plots_[cell];
      const Claim bid{place, stroke.distance_to(plot.at) / layout_.spacing + handicap};
      Claim& best = wet ? plot.sea : plot.land;
      if (!wet && best.place != place && bid.distance < plot.rival.distance) {
        plot.rival = bid.distance < best.distance ? best : bid;
      }
      if (bid.distance < best.distance) best = bid;
    }
  }

  void claim_as_point(int place) {
    const Point at = layout_.points[place];
    for (const int cell : mosaic_.cells_in(Box{at, at}.grown(point_reach * layout_.spacing))) {
      const double distance = (plots_[cell].at - at).length();
      if (distance < plots_[cell].point.distance) plots_[cell].point = {place, distance};
    }
  }

  /// Lines between points may cross, so they make land but do not say whose it is.
  [[nodiscard]] int landlord(const Plot& plot) const {
    return is_point(plot.land.place) && plot.point.place >= 0 ? plot.point.place : plot.land.place;
  }

  void stake_claims() {
    const std::vector<Point>& points = layout_.points;
    for (int place = 0; place < std::ssize(points); ++place) {
      if (!map_.places[place].is_waypoint()) claim(place, is_sea(place), {points[place], points[place]});
    }
    for (int place = 0; place < std::ssize(points); ++place) {
      if (is_point(place) && !map_.places[place].is_waypoint()) claim_as_point(place);
    }
    for (const MapLine& line : land_lines_) {
      const Point middle = between(points[line.from], points[line.to]);
      for (const int end : {line.from, line.to}) claim(patron_of(end), false, {points[end], middle}, 0.16);
    }
    for (const MapLine& line : sea_lines_) {
      const Point middle = between(points[line.from], points[line.to]);
      if (!is_sea(line.from) && !is_sea(line.to)) {
        claim(open_water, true,
              {between(middle, points[line.from], 0.3), between(middle, points[line.to], 0.3)});
      }
      for (const auto& [end, other] : {std::pair{line.from, line.to}, std::pair{line.to, line.from}}) {
        if (!is_sea(end)) continue;
        const Point shore = points[other] + (points[end] - points[other]).unit() * (0.5 * layout_.spacing);
        claim(end, true, {points[end], is_sea(other) ? middle : shore}, 0.1);
      }
    }
  }

  /// Lands that are far apart by land must not touch, however near they lie.
  bool are_far_by_land(int a, int b) {
    constexpr int max_steps_between_neighbours = 3;
    if (b < 0 || land_lines_.empty()) return false;
    auto known = steps_.find(a);
    if (known == steps_.end())
      known = steps_.emplace(a, steps_from(a, map_.places.size(), land_lines_)).first;
    return known->second[b] == absent || known->second[b] > max_steps_between_neighbours;
  }

  int holder(const Plot& plot) {
    const double land = plot.land.distance;
    const double sea = plot.sea.distance;
    const bool in_strait = sea < sea_reach && plot.rival.distance - land < strait_width &&
                           land > strait_width && are_far_by_land(plot.land.place, plot.rival.place);
    if (in_strait) return plot.sea.place;
    if (land < firm_land || (land < land_reach && land < sea)) return landlord(plot);
    return sea < land * 1.25 && sea < sea_reach ? plot.sea.place : wilderness;
  }

  /// A sea's claim does not carry across land.
  void drain_stray_water() {
    const auto is_wet = [&](int cell) { return is_water(mosaic_.cells[cell]); };
    const std::vector<bool> fed =
        mosaic_.reached([&](int cell) { return plots_[cell].sea.distance < land_reach; }, is_wet);
    for (int cell = 0; cell < std::ssize(plots_); ++cell) {
      if (is_wet(cell) && !fed[cell]) mosaic_.cells[cell] = wilderness;
    }
  }

  /// Wilderness that does not reach the edge of the paper goes to whatever lies nearest.
  void fill_hollows() {
    const std::vector<bool> outside =
        mosaic_.reached([&](int cell) { return mosaic_.is_at_edge(cell); },
                        [&](int cell) { return mosaic_.cells[cell] == wilderness; });
    for (std::size_t cell = 0; cell < plots_.size(); ++cell) {
      const Plot& plot = plots_[cell];
      if (mosaic_.cells[cell] != wilderness || outside[cell]) continue;
      if (plot.land.distance < inland_reach) mosaic_.cells[cell] = landlord(plot);
    }
  }

  const GameMap& map_;
  const Layout& layout_;
  Mosaic mosaic_;
  std::vector<Plot> plots_;
  std::vector<MapLine> land_lines_;
  std::vector<MapLine> sea_lines_;
  std::map<int, std::vector<int>> steps_;
};

}  // namespace

void sketch_regions(const GameMap& map, Geography& geography) {
  geography.layout = lay_out(map);
  Survey(map, geography.layout).outline(geography);
}

}  // namespace muster
