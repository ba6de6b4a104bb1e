// Points and boxes on a drawing, with y downward.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace muster {

struct Point {
  double x = 0;
  double y = 0;

  bool operator==(const Point&) const = default;
  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(double factor) const { return {x * factor, y * factor}; }
  /// Each way by its own factor.
  [[nodiscard]] Point stretched(Point factors) const { return {x * factors.x, y * factors.y}; }
  [[nodiscard]] double dot(Point other) const { return x * other.x + y * other.y; }
  [[nodiscard]] double length() const { return std::sqrt(x * x + y * y); }
  [[nodiscard]] Point unit() const { return length() > 0 ? *this * (1 / length()) : Point{1, 0}; }
  /// A quarter turn.
  [[nodiscard]] Point across() const { return {y, -x}; }
};

inline Point between(Point a, Point b, double share = 0.5) { return a + (b - a) * share; }
inline Point heading_of(double radians) { return {std::cos(radians), std::sin(radians)}; }

struct Stroke {
  Point from;
  Point to;

  [[nodiscard]] double distance_to(Point point) const {
    const Point along = to - from;
    const double square = along.dot(along);
    const double share = square > 0 ? std::clamp((point - from).dot(along) / square, 0.0, 1.0) : 0;
    return (point - between(from, to, share)).length();
  }
};

struct Box {
  Point low;
  Point high;

  static Box around(Point centre, Point size) { return {centre - size * 0.5, centre + size * 0.5}; }
  /// The least that holds them all.
  static Box of(const std::vector<Point>& points) {
    Box box = points.empty() ? Box{} : Box{points[0], points[0]};
    for (const Point point : points) {
      box.low = {std::min(box.low.x, point.x), std::min(box.low.y, point.y)};
      box.high = {std::max(box.high.x, point.x), std::max(box.high.y, point.y)};
    }
    return box;
  }

  bool operator==(const Box&) const = default;
  [[nodiscard]] Point size() const { return high - low; }
  [[nodiscard]] Point centre() const { return between(low, high); }
  [[nodiscard]] Box grown(double margin) const {
    return {low - Point{margin, margin}, high + Point{margin, margin}};
  }
  [[nodiscard]] Point nearest_to(Point point) const {
    return {std::clamp(point.x, low.x, high.x), std::clamp(point.y, low.y, high.y)};
  }
  [[nodiscard]] bool overlaps(const Box& other) const {
    return low.x < other.high.x && other.low.x < high.x && low.y < other.high.y && other.low.y < high.y;
  }
  [[nodiscard]] bool holds(Point point) const { return nearest_to(point) == point; }
  [[nodiscard]] bool holds(const Box& other) const {
    return low.x <= other.low.x && other.high.x <= high.x && low.y <= other.low.y && other.high.y <= high.y;
  }
  [[nodiscard]] bool is_crossed_by(const Stroke& stroke) const {
    if (std::max(stroke.from.x, stroke.to.x) < low.x || std::min(stroke.from.x, stroke.to.x) > high.x ||
        std::max(stroke.from.y, stroke.to.y) < low.y || std::min(stroke.from.y, stroke.to.y) > high.y) {
      return false;
    }
    const Point normal = (stroke.to - stroke.from).across();
    const double reach = (std::abs(normal.x) * size().x + std::abs(normal.y) * size().y) / 2;
    return std::abs((centre() - stroke.from).dot(normal)) <= reach;
  }
};

}  // namespace muster
