#include "publish/map/survey/claims.hpp"

#include <algorithm>
#include <set>

#include "atlas/globe.hpp"
#include "engine/world/generator.hpp"

namespace muster {
namespace {

/// Between -1 and 1.
double ripple(Point at, std::uint64_t seed) {
  const Point corner{std::floor(at.x), std::floor(at.y)};
  const auto height = [&](double dx, double dy) {
    const auto key = static_cast<std::uint64_t>((corner.x + dx) * 8191 + corner.y + dy);
    return static_cast<double>(mix(mix(seed) + key) % 2001) / 1000 - 1;
  };
  const auto eased = [](double t) { return t * t * (3 - 2 * t); };
  const double across = eased(at.x - corner.x);
  const double top = height(0, 0) + (height(1, 0) - height(0, 0)) * across;
  const double bottom = height(0, 1) + (height(1, 1) - height(0, 1)) * across;
  return top + (bottom - top) * eased(at.y - corner.y);
}

}  // namespace

Point warped(Point at, double spacing, double depth) {
  const Point coarse = at * (1.1 / spacing);
  const Point fine = coarse * 3.3;
  const Point shift =
      Point{ripple(coarse, 1), ripple(coarse, 2)} * 0.66 + Point{ripple(fine, 3), ripple(fine, 4)} * 0.34;
  return at + shift * (depth * spacing);
}

void note_borders(const std::vector<MapLine>& lines, const Mosaic& mosaic, double shortest,
                  Geography& geography) {
  std::set<PlacePair> joined;
  for (const MapLine& line : lines) joined.insert(pair_of(line));
  for (auto& [pair, border] : mosaic.borders()) {
    if (pair.first >= 0 && border.length >= shortest * (joined.contains(pair) ? 0.7 : 1))
      geography.borders[pair] = std::move(border.outline);
  }
}

void note_straits(const GameMap& map, const Mosaic& mosaic, const std::function<bool(int)>& is_water,
                  Geography& geography) {
  constexpr double widest_strait = 0.55;
  constexpr double landing = 6;
  constexpr std::size_t most_points = 400;
  std::vector<std::vector<Point>> rims(map.places.size());
  for (int cell = 0; cell < std::ssize(mosaic.cells); ++cell) {
    const int holder = mosaic.cells[cell];
    const auto is_foreign = [&](int next) { return next != absent && mosaic.cells[next] != holder; };
    if (holder >= 0 && std::ranges::any_of(mosaic.beside(cell), is_foreign))
      rims[holder].push_back(mosaic.centre(cell));
  }
  for (const MapLine& line : map.lines) {
    const bool is_wet = map.places[line.from].is_sea();
    if (geography.touch(line.from, line.to) || is_wet != map.places[line.to].is_sea() ||
        (!is_wet && line.style.kind != LineStyle::border))
      continue;
    const std::vector<Point>& near = rims[line.from];
    const std::vector<Point>& far = rims[line.to];
    std::optional<Stroke> way;
    double width = widest_strait * geography.layout.spacing * (is_wet ? 2 : 1);
    for (std::size_t i = 0; i < near.size(); i += 1 + near.size() / most_points) {
      for (std::size_t j = 0; j < far.size(); j += 1 + far.size() / most_points) {
        const double gap = (near[i] - far[j]).length();
        if (gap < width) std::tie(way, width) = std::pair{Stroke{near[i], far[j]}, gap};
      }
    }
    if (!way) continue;
    const int middle = mosaic.cell_at(between(way->from, way->to));
    const Point more = (way->to - way->from).unit() * landing;
    const auto is_wet_cell = [&](int cell) { return cell >= 0 && is_water(cell); };
    if (is_wet || is_water(middle) || std::ranges::any_of(mosaic.beside(middle), is_wet_cell))
      geography.straits[pair_of(line)] = {way->from - more, way->to + more};
  }
}

atlas::Shape land_on_paper(const atlas::Drawing& coast, const atlas::Transform& to_paper, const Box& paper) {
  atlas::Shape land;
  for (const atlas::Outline& outline : coast.outlines)
    std::ranges::copy(outline.shape, std::back_inserter(land));
  for (atlas::Ring& ring : land) {
    for (Point& corner : ring) corner = to_paper(atlas::projected(corner));
  }
  return atlas::thinned(atlas::clipped(land, paper), 1.2);
}

}  // namespace muster
