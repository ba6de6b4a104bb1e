#include "atlas/polygons.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

namespace muster::atlas {
namespace {

/// One step of Sutherland and Hodgman's clipping. `depth` is how far a point is on the side that is kept.
template <class Depth>
Ring cut(const Ring& ring, const Depth& depth) {
  Ring kept;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const Point from = ring[i];
    const Point to = ring[(i + 1) % ring.size()];
    if (depth(from) >= 0) kept.push_back(from);
    if ((depth(from) >= 0) != (depth(to) >= 0))
      kept.push_back(between(from, to, depth(from) / (depth(from) - depth(to))));
  }
  return kept;
}

/// The distance to the nearest edge, which is negative outside.
double depth_in(const Shape& shape, Point point) {
  bool is_inside = false;
  double nearest = std::numeric_limits<double>::max();
  for (const Ring& ring : shape) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const Stroke edge{ring[i], ring[(i + 1) % ring.size()]};
      nearest = std::min(nearest, edge.distance_to(point));
      if ((edge.from.y > point.y) == (edge.to.y > point.y)) continue;
      if (between(edge.from, edge.to, (point.y - edge.from.y) / (edge.to.y - edge.from.y)).x > point.x)
        is_inside = !is_inside;
    }
  }
  return is_inside ? nearest : -nearest;
}

}  // namespace

Box bounds_of(const Shape& shape) {
  std::vector<Point> corners;
  for (const Ring& ring : shape) {
    const Box box = Box::of(ring);
    corners.insert(corners.end(), {box.low, box.high});
  }
  return Box::of(corners);
}

double area_of(const Ring& ring) {
  double twice = 0;
  for (std::size_t i = 0; i < ring.size(); ++i) twice += ring[i].across().dot(ring[(i + 1) % ring.size()]);
  return std::abs(twice) / 2;
}

Shape clipped(const Shape& shape, const Box& box) {
  Shape inside;
  for (const Ring& whole : shape) {
    if (!box.overlaps(Box::of(whole))) continue;
    Ring ring = cut(whole, [&](Point point) { return point.x - box.low.x; });
    ring = cut(ring, [&](Point point) { return box.high.x - point.x; });
    ring = cut(ring, [&](Point point) { return point.y - box.low.y; });
    ring = cut(ring, [&](Point point) { return box.high.y - point.y; });
    if (ring.size() > 2) inside.push_back(std::move(ring));
  }
  return inside;
}

Shape thinned(const Shape& shape, double tolerance) {
  Shape thin;
  for (const Ring& ring : shape) {
    Ring kept;
    for (const Point point : ring) {
      if (kept.empty() || (point - kept.back()).length() >= tolerance) kept.push_back(point);
    }
    if (kept.size() > 2) thin.push_back(std::move(kept));
  }
  return thin;
}

Point heart_of(const Shape& shape, const std::vector<const Shape*>& covers) {
  constexpr int samples = 15;
  const Box box = Box::of(*std::ranges::max_element(shape, {}, area_of));
  const auto roughly = [&](const Shape& whole) {
    return thinned(clipped(whole, box.grown(box.size().length() / 10)), box.size().length() / 80);
  };
  const Shape rough = roughly(shape);
  std::vector<Shape> rough_covers;
  rough_covers.reserve(covers.size());
  for (const Shape* cover : covers) rough_covers.push_back(roughly(*cover));
  Point best = box.centre();
  double deepest = 0;
  for (int row = 0; row < samples; ++row) {
    for (int column = 0; column < samples; ++column) {
      const Point point = box.low + box.size().stretched({(column + 0.5) / samples, (row + 0.5) / samples});
      double depth = depth_in(rough, point);
      for (const Shape& cover : rough_covers)
        depth = depth > deepest ? std::min(depth, -depth_in(cover, point)) : depth;
      // Of points that are as deep, the most central looks best.
      depth *= 1 - (point - box.centre()).length() / box.size().length() / 2;
      if (depth > deepest) std::tie(best, deepest) = std::pair{point, depth};
    }
  }
  return best;
}

}  // namespace muster::atlas
