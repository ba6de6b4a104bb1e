#include "publish/document/svg.hpp"

#include <fmt/format.h>

#include <array>

#include "publish/document/words.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

/// Thousandths of an em, from the space to the tilde.
constexpr std::array<short, 95> ascii_widths = {
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333,  278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667,
    611, 778, 722, 278, 500, 667, 556, 833, 722, 778, 667, 778, 722, 667,  611, 722, 667, 944, 667,
    667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556, 556, 278,  556, 556, 222, 222, 500,
    222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500,  500, 334, 260, 334, 584};

std::string to_a_tenth(double value) {
  const long long tenths = std::llround(value * 10);
  const long long size = std::llabs(tenths);
  return (tenths < 0 ? "-" : "") + std::to_string(size / 10) +
         (size % 10 == 0 ? "" : "." + std::to_string(size % 10));
}

double rounded_to_a_tenth(double value) { return std::round(value * 10) / 10; }

}  // namespace

double Font::width_of(std::string_view text) const {
  constexpr double other_column = 680;
  constexpr double bold_extra = 50;
  double width = 0;
  for (const char32_t c : to_code_points(text)) {
    const bool ascii = c >= U' ' && c <= U'~';
    width += ascii ? ascii_widths.at(c - U' ')
                   : other_column * static_cast<double>(display_width(to_utf8({&c, 1})));
    if (bold) width += bold_extra;
  }
  return width * size / 1000;
}

void Svg::text(Point at, std::string_view text, Font font, Anchor anchor, std::string_view attributes) {
  constexpr std::array<std::string_view, 3> anchors = {R"( text-anchor="start")", "",
                                                       R"( text-anchor="end")"};
  constexpr double middle_to_baseline = 0.35;
  body_ += fmt::format(R"(<text x="{}" y="{}" font-size="{}"{}{}{}{}>{}</text>)", to_a_tenth(at.x),
                       to_a_tenth(at.y + font.size * middle_to_baseline), to_a_tenth(font.size),
                       font.bold ? R"( font-weight="700")" : "", anchors.at(static_cast<std::size_t>(anchor)),
                       attributes.empty() ? "" : " ", attributes, markup_escaped(text));
  body_ += '\n';
}

void Svg::path(std::string_view outline, std::string_view attributes) {
  if (!outline.empty()) body_ += fmt::format("<path d=\"{}\" {}/>\n", outline, attributes);
}

void Svg::line(Point from, Point to, std::string_view attributes) {
  path(outline_of({from, to}, false), attributes);
}

void Svg::rectangle(const Box& box, std::string_view attributes) {
  body_ += fmt::format("<rect x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\" {}/>\n", to_a_tenth(box.low.x),
                       to_a_tenth(box.low.y), to_a_tenth(box.size().x), to_a_tenth(box.size().y), attributes);
}

void Svg::circle(Point centre, double radius, std::string_view attributes) {
  body_ += fmt::format("<circle cx=\"{}\" cy=\"{}\" r=\"{}\" {}/>\n", to_a_tenth(centre.x),
                       to_a_tenth(centre.y), to_a_tenth(radius), attributes);
}

void Svg::use(std::string_view id, std::string_view attributes) {
  body_ += fmt::format("<use href=\"#{}\" {}/>\n", id, attributes);
}

void Svg::define(std::string_view id, std::string_view outline) {
  body_ += fmt::format("<defs><path id=\"{}\" d=\"{}\"/></defs>\n", id, outline);
}

Picture Svg::finish(Point size, std::string_view description) const {
  const auto width = static_cast<int>(std::ceil(size.x));
  const auto height = static_cast<int>(std::ceil(size.y));
  return {
      .svg = fmt::format(
          R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1}" width="{0}" height="{1}" role="img" )"
          R"(aria-label="{2}" font-family="Arial,Helvetica,'Liberation Sans',sans-serif" fill="#24211c" )"
          R"(text-anchor="middle" text-rendering="geometricPrecision" stroke-linejoin="round" fill-rule="evenodd" clip-rule="evenodd">)"
          "\n<rect width=\"{0}\" height=\"{1}\" fill=\"#fbf8ef\"/>\n{3}</svg>\n",
          width, height, markup_escaped(on_one_line(description)), body_),
      .width = width,
      .height = height,
      .spots = spots_};
}

std::string coordinates(Point point) { return to_a_tenth(point.x) + " " + to_a_tenth(point.y); }

std::string outline_of(const std::vector<Point>& points, bool closed) {
  std::string outline;
  Point pen;
  for (std::size_t i = 0; i < points.size(); ++i) {
    // Steps are shorter to write than positions. They are taken between rounded points, so as not to drift.
    const Point next{rounded_to_a_tenth(points[i].x), rounded_to_a_tenth(points[i].y)};
    const std::string step = coordinates(next - pen);
    outline += (i == 0 ? "M" : (i == 1 ? "l" : " ")) + step;
    pen = next;
  }
  return closed && !outline.empty() ? outline + "z" : outline;
}

std::string outline_of(const std::vector<std::vector<Point>>& shape) {
  std::string outline;
  for (const std::vector<Point>& ring : shape) outline += outline_of(ring, true);
  return outline;
}

std::string shortened(std::string_view text, Font font, double width) {
  if (font.width_of(text) <= width) return std::string(text);
  std::string kept;
  for (const char32_t c : to_code_points(text)) {
    const std::string longer = kept + to_utf8({&c, 1});
    if (font.width_of(longer) + font.size > width) break;
    kept = longer;
  }
  return kept + "…";
}

}  // namespace muster
