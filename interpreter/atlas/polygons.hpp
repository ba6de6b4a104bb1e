// Closed shapes.
#pragma once

#include <vector>

#include "support/geometry.hpp"

namespace muster::atlas {

/// Its last point is joined to its first.
using Ring = std::vector<Point>;
/// A point is inside if an odd number of the rings are round it.
using Shape = std::vector<Ring>;

Box bounds_of(const Shape& shape);
double area_of(const Ring& ring);

/// The part within the box.
Shape clipped(const Shape& shape, const Box& box);

/// Without the points that are nearer than `tolerance` to the last one kept, or the rings that vanish so.
Shape thinned(const Shape& shape, double tolerance);

/// A point well inside its largest part and clear of the `covers`, where a label can stand. The shape must
/// have a ring.
Point heart_of(const Shape& shape, const std::vector<const Shape*>& covers = {});

}  // namespace muster::atlas
