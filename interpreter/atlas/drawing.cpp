#include "atlas/drawing.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "atlas/error.hpp"
#include "support/text.hpp"

namespace muster::atlas {
namespace {

/// The work of filling shapes goes by the length of their edges.
void refuse_scribble(const Drawing& drawing) {
  constexpr double most_times_across = 1000;
  double length = 0;
  for (const Outline& outline : drawing.outlines) {
    for (const Ring& ring : outline.shape) {
      for (std::size_t i = 0; i < ring.size(); ++i)
        length += (ring[i] - ring[(i + 1) % ring.size()]).length();
    }
  }
  if (length > most_times_across * drawing.extent().size().length()) {
    throw BadFile(fmt::format("its lines would go more than {} times across it", most_times_across),
                  "Take the names off any shading or lettering, and simplify its shapes.");
  }
}

}  // namespace

void Drawing::add(const std::string& name, Shape shape) {
  constexpr double farthest = 1e9;
  std::erase_if(shape, [](const Ring& ring) { return ring.size() < 3; });
  for (const Ring& ring : shape) {
    corners_ += ring.size();
    const auto is_sane = [](Point point) {
      return std::abs(point.x) < farthest && std::abs(point.y) < farthest;
    };
    if (!std::ranges::all_of(ring, is_sane))
      throw BadFile("a shape lies impossibly far off", "Delete it: it is named \"" + name + "\".");
  }
  std::erase_if(shape, [](const Ring& ring) { return area_of(ring) == 0; });
  if (shape.empty()) return;
  auto same = std::ranges::find(outlines, name, &Outline::name);
  if (same == outlines.end()) same = outlines.insert(same, {name});
  std::ranges::move(shape, std::back_inserter(same->shape));
  if (corners_ > max_corners || outlines.size() > max_outlines) {
    throw BadFile(
        fmt::format("it may have at most {} outlines, with {} corners in all", max_outlines, max_corners),
        "Simplify its shapes, or leave out those that the campaign does not use.");
  }
}

Box Drawing::extent() const {
  std::vector<Point> corners;
  for (const Outline& outline : outlines) {
    const Box bounds = bounds_of(outline.shape);
    corners.insert(corners.end(), {bounds.low, bounds.high});
  }
  return Box::of(corners);
}

bool is_geojson_file(std::string_view name) {
  const std::string folded = fold_text(name);
  return folded.ends_with(".geojson") || folded.ends_with(".json");
}

bool is_drawing_file(std::string_view name) {
  return is_geojson_file(name) || fold_text(name).ends_with(".svg");
}

Drawing read_outlines(std::string_view name, std::string_view text) {
  const bool is_geojson = is_geojson_file(name);
  Drawing drawing = is_geojson ? read_geojson(text, true) : read_svg(text);
  std::erase_if(drawing.outlines, [](const Outline& outline) { return outline.name.empty(); });
  if (drawing.outlines.empty()) {
    throw BadFile(
        "it has no closed shape with a name",
        is_geojson ? "Give each feature a property called \"name\"."
                   : "In Inkscape, open Object Properties, and give each land's shape its name as its Label. "
                     "Then save it as Inkscape SVG, since Plain SVG drops the labels.");
  }
  refuse_scribble(drawing);
  return drawing;
}

Drawing read_coast(std::string_view text) {
  Drawing drawing = read_geojson(text, false);
  if (drawing.outlines.empty())
    throw BadFile("it has no polygons",
                  "A coast is read from the shapes of the land, and not from lines or points.");
  refuse_scribble(drawing);
  return drawing;
}

}  // namespace muster::atlas
