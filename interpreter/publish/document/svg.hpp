// The few SVG elements that maps and charts are made of, and the size of their text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "publish/document/document.hpp"
#include "support/geometry.hpp"

namespace muster {

struct Font {
  double size = 12;
  bool bold = false;

  /// By the widths that Arial, Helvetica and Liberation Sans share; generous for other scripts.
  [[nodiscard]] double width_of(std::string_view text) const;
  [[nodiscard]] double line_height() const { return size * 1.17; }
};

enum class Anchor : std::uint8_t { start, middle, end };

/// Each element takes its attributes as written markup, which must hold none of a user's text.
class Svg {
 public:
  /// `at` is on the line's middle, not on its baseline.
  void text(Point at, std::string_view text, Font font, Anchor anchor, std::string_view attributes = {});
  void path(std::string_view outline, std::string_view attributes);
  void line(Point from, Point to, std::string_view attributes);
  void rectangle(const Box& box, std::string_view attributes);
  void circle(Point centre, double radius, std::string_view attributes);
  /// Draws what `define` named.
  void use(std::string_view id, std::string_view attributes);
  void define(std::string_view id, std::string_view outline);
  void markup(std::string_view written) { body_ += written; }
  void note_spot(int place, Point at) { spots_.push_back({place, at.x, at.y}); }

  /// All that was drawn, on paper of this size. `description` is for those who cannot see it.
  [[nodiscard]] Picture finish(Point size, std::string_view description) const;

 private:
  std::string body_;
  std::vector<Spot> spots_;
};

/// "12.5 40"
std::string coordinates(Point point);
/// A path's outline through the points.
std::string outline_of(const std::vector<Point>& points, bool closed);
/// Of several rings.
std::string outline_of(const std::vector<std::vector<Point>>& shape);
/// Cut short with an ellipsis if it is wider.
std::string shortened(std::string_view text, Font font, double width);

}  // namespace muster
