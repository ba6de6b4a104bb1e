#include "publish/map/survey/traced.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "atlas/globe.hpp"
#include "publish/document/svg.hpp"
#include "publish/document/words.hpp"
#include "publish/map/survey/claims.hpp"

namespace muster {
namespace {

constexpr double outline_spacing = 96;
constexpr double cells_across = 600;

void move_shapes(atlas::Drawing& drawing, const auto& move) {
  for (atlas::Outline& outline : drawing.outlines) {
    for (atlas::Ring& ring : outline.shape) std::ranges::transform(ring, ring.begin(), move);
  }
}

/// Flat, with the largest first, so that an enclave lies over what surrounds it.
atlas::Drawing flattened(atlas::Drawing drawing) {
  if (drawing.is_on_globe) move_shapes(drawing, atlas::projected);
  std::vector<std::pair<double, atlas::Outline>> sized;
  for (atlas::Outline& outline : drawing.outlines)
    sized.emplace_back(-atlas::area_of(std::ranges::max(outline.shape, {}, atlas::area_of)),
                       std::move(outline));
  std::ranges::stable_sort(sized, {}, &std::pair<double, atlas::Outline>::first);
  for (std::size_t i = 0; i < sized.size(); ++i) drawing.outlines[i] = std::move(sized[i].second);
  return drawing;
}

/// Which outline is where. A hand leaves small gaps between neighbours, and those are closed.
struct Patchwork {
  /// The drawing's extent must begin on the paper, and `numbers` are by outline.
  Patchwork(const atlas::Drawing& drawing, const std::vector<int>& numbers)
      : step(std::max(drawing.extent().size().x, drawing.extent().size().y) / cells_across),
        gap(step * (drawing.is_on_globe ? 1 : 3)),
        mosaic(drawing.extent().high, step) {
    std::ranges::fill(mosaic.cells, bare);
    std::vector<std::ptrdiff_t> painted;
    for (int i = 0; i < std::ssize(numbers); ++i)
      painted.push_back(mosaic.fill(drawing.outlines[i].shape, i));
    close_gaps(painted);
    for (int& cell : mosaic.cells) cell = cell == bare ? bare : numbers[cell];
    mosaic.smooth();
  }

  /// What is much covered by others, such as a sea under all the lands, must not show through the cracks
  /// between them.
  void close_gaps(const std::vector<std::ptrdiff_t>& painted) {
    std::vector<std::ptrdiff_t> showing(painted.size());
    for (const int cell : mosaic.cells) {
      if (cell != bare) ++showing[cell];
    }
    const std::vector<int> whole = mosaic.cells;
    for (int& cell : mosaic.cells) {
      if (cell != bare && 100 * showing[cell] < 85 * painted[cell]) cell = bare;
    }
    mosaic.grow(bare, gap);
    for (std::size_t cell = 0; cell < whole.size(); ++cell) {
      if (mosaic.cells[cell] == bare) mosaic.cells[cell] = whole[cell];
    }
  }

  /// Any less is only a corner.
  [[nodiscard]] double shortest_border() const { return 2 * gap + 3 * step; }

  static constexpr int bare = -2;
  double step;
  double gap;
  Mosaic mosaic;
};

class Tracing {
 public:
  Tracing(const GameMap& map, Geography& geography)
      : map_(map),
        geography_(geography),
        drawing_(flattened(atlas::read_outlines(map.outlines->name, map.outlines->text))),
        holders_(drawing_.outlines.size(), wilderness) {}

  void trace() {
    const Box frame = fitted_frame();
    const std::vector<Point> points = completed(map_, match_places());
    const atlas::Transform to_paper = frame_paper(map_, points, frame, outline_spacing, geography_.layout);
    const Box paper = geography_.layout.paper();
    geography_.layout.keep_off_the_edge();
    if (map_.coast && drawing_.is_on_globe && !geography_.picture)
      geography_.land = outline_of(land_on_paper(atlas::read_coast(map_.coast->text), to_paper, paper));
    move_shapes(drawing_, to_paper);

    std::vector<int> order;
    for (std::size_t i = 0; i < holders_.size(); ++i) {
      atlas::Shape& shape = drawing_.outlines[i].shape;
      shape = atlas::clipped(shape, paper);
      (holders_[i] >= 0 ? geography_.outlines[holders_[i]] : geography_.unplayed) +=
          outline_of(atlas::thinned(shape, 0.7));
      if (holders_[i] >= 0 && std::ranges::count(order, holders_[i]) == 0) order.push_back(holders_[i]);
    }
    geography_.order = std::move(order);
    if (drawing_.extent().size().length() < 1) return;
    const Patchwork patchwork(drawing_, holders_);
    note_borders(map_.lines, patchwork.mosaic, patchwork.shortest_border(), geography_);
    const auto is_water = [&](int cell) {
      const int holder = patchwork.mosaic.cells[cell];
      return holder < wilderness || (holder >= 0 && map_.places[holder].is_sea());
    };
    note_straits(map_, patchwork.mosaic, is_water, geography_);
  }

 private:
  /// Over a picture, the drawing is brought to the picture's pixels.
  Box fitted_frame() {
    const Box extent = drawing_.extent();
    if (!geography_.picture) return extent.grown(extent.size().length() / (map_.coast ? 8 : 50));
    Box frame = drawing_.frame.value_or(extent);
    if (drawing_.frame && drawing_.is_on_globe)
      frame = Box::of({atlas::projected(frame.low), atlas::projected(frame.high)});
    if (frame.size().x <= 0 || frame.size().y <= 0) frame = extent;
    const Point size = geography_.picture->size();
    if (std::abs(size.x * frame.size().y / (size.y * frame.size().x) - 1) > 0.02) {
      geography_.warnings.warning(
          map_.outlines->source,
          "the picture is not the same shape as this drawing, so the outlines lie askew on it",
          "Export the whole page as the picture or, if you traced over a picture, name that one.");
    }
    to_pixels_ = {{size.x / frame.size().x, 0}, {0, size.y / frame.size().y}};
    to_pixels_.shift = Point{} - to_pixels_(frame.low);
    move_shapes(drawing_, to_pixels_);
    return {{}, size};
  }

  /// Of the part of it that no later outline covers.
  [[nodiscard]] Point heart_of(std::size_t outline) const {
    constexpr std::size_t most_covers = 200;
    std::vector<const atlas::Shape*> covers;
    for (std::size_t later = outline + 1; later < bounds_.size() && covers.size() < most_covers; ++later) {
      if (bounds_[outline].holds(bounds_[later].centre())) covers.push_back(&drawing_.outlines[later].shape);
    }
    return atlas::heart_of(drawing_.outlines[outline].shape, covers);
  }

  Positions match_places() {
    for (const atlas::Outline& outline : drawing_.outlines)
      bounds_.push_back(atlas::bounds_of(outline.shape));
    std::multimap<std::string, std::size_t> outlines;
    for (std::size_t i = 0; i < holders_.size(); ++i)
      outlines.emplace(squeezed(drawing_.outlines[i].name), i);
    Positions positions(map_.places.size());
    for (int index = 0; index < std::ssize(map_.places); ++index) {
      const MapPlace& place = map_.places[index];
      if (!drawing_.is_on_globe || geography_.picture) positions[index] = place.at;
      if (drawing_.is_on_globe && !place.locations.empty())
        positions[index] = to_pixels_(atlas::projected(place.locations.front()));
      for (const std::string& name : place.names) {
        for (auto [match, end] = outlines.equal_range(squeezed(name)); match != end; ++match) {
          if (holders_[match->second] != wilderness || place.ground == MapGround::point) continue;
          holders_[match->second] = index;
          if (!positions[index]) positions[index] = heart_of(match->second);
        }
      }
    }
    geography_.lies_in_sea =
        holders_[0] >= 0 && map_.places[holders_[0]].is_sea() && bounds_[0].holds(drawing_.extent());
    warn_of_missing(positions);
    return positions;
  }

  void warn_of_missing(const Positions& positions) {
    std::vector<std::string> spare;
    for (std::size_t i = 0; i < holders_.size(); ++i) {
      if (holders_[i] == wilderness) spare.push_back(drawing_.outlines[i].name);
    }
    for (std::size_t place = 0; place < positions.size() && !geography_.warnings.is_full(); ++place) {
      if (positions[place]) continue;
      const std::string& name = map_.places[place].names.front();
      geography_.lost.insert(static_cast<int>(place));
      std::string guess = did_you_mean(name, spare);
      if (guess.empty() && !spare.empty() && spare.size() <= 5)
        guess = "No place has taken " + in_a_series(spare, "or") + ".";
      geography_.warnings.warning(
          map_.places[place].source, fmt::format("{} has no outline called {}", map_.outlines->name, name),
          after_lead(guess, "Give its shape that name there, or give the place an `at`."));
    }
  }

  const GameMap& map_;
  Geography& geography_;
  atlas::Drawing drawing_;
  std::vector<int> holders_;  ///< by outline
  std::vector<Box> bounds_;   ///< likewise
  atlas::Transform to_pixels_;
};

}  // namespace

void trace_outlines(const GameMap& map, Geography& geography) { Tracing(map, geography).trace(); }

std::vector<std::pair<std::string, std::string>> neighbours_in(atlas::Drawing drawing) {
  drawing = flattened(std::move(drawing));
  const Box extent = drawing.extent();
  const double scale = 1000 / extent.size().length();
  move_shapes(drawing, [&](Point corner) { return (corner - extent.low) * scale; });
  std::vector<int> numbers(drawing.outlines.size());
  std::iota(numbers.begin(), numbers.end(), 0);
  const Patchwork patchwork(drawing, numbers);
  Geography geography;
  note_borders({}, patchwork.mosaic, patchwork.shortest_border(), geography);
  std::vector<std::pair<std::string, std::string>> pairs;
  for (const auto& [pair, outline] : geography.borders)
    pairs.emplace_back(std::minmax(drawing.outlines[pair.first].name, drawing.outlines[pair.second].name));
  std::ranges::sort(pairs);
  return pairs;
}

}  // namespace muster
