#include "publish/map/paint/symbols.hpp"

#include <fmt/format.h>

#include <array>
#include <numbers>

namespace muster {
namespace {

constexpr Font counter_font{11, true};
constexpr Font initials_font{10, true};
constexpr Font seen_font{9.5};
constexpr double counter_height = 16;
constexpr double widest_counter_label = 130;
constexpr double emblem_width = 17;

std::string star_outline(Point at, double radius) {
  constexpr int corners = 10;
  std::vector<Point> points;
  points.reserve(corners);
  for (int i = 0; i < corners; ++i) {
    points.push_back(at + heading_of((i * 2.0 / corners - 0.5) * std::numbers::pi) *
                              (i % 2 == 0 ? radius : radius * 0.45));
  }
  return outline_of(points, true);
}

std::string filled_with(std::string_view colour) {
  return fmt::format(R"(fill="{}" stroke="#24211c" stroke-width="1.2")", colour);
}

double initials_width(const SideStyle& style) {
  return style.initials.empty() ? 0 : std::max(14.0, initials_font.width_of(style.initials) + 5);
}

double padded_width(std::string_view text, Font font) {
  return text.empty() ? 0 : font.width_of(shortened(text, font, widest_counter_label)) + 7;
}

}  // namespace

void define_hatchings(Svg& svg) {
  constexpr std::array<std::string_view, hatching_count> strokes = {"M-1 1l2-2M0 9l9-9M8 10l2-2",
                                                                    "M2 2h1.6M6.5 6.5h1.6", "M0 4.5h9",
                                                                    "M-1 8l2 2M0 0l9 9M8-1l2 2", "M4.5 0v9"};
  for (std::size_t i = 0; i < strokes.size(); ++i) {
    svg.markup(
        fmt::format(R"(<defs><pattern id="hatch{}" width="9" height="9" patternUnits="userSpaceOnUse">)"
                    R"(<path d="{}" stroke="#fff" stroke-opacity=".55" stroke-width="1.6"/></pattern></defs>)"
                    "\n",
                    i + 1, strokes.at(i)));
  }
}

std::string hatching_style(const SideStyle& style) {
  return fmt::format("fill=\"url(#hatch{})\"", style.hatching);
}

std::string colour_of(const Look<MapTerrain>& terrain) {
  constexpr std::array<std::string_view, 8> colours = {"#f4edd8", "#d3c2a6",  "#c3d6a4", "#f6e2a4",
                                                       "#cddccb", sea_colour, "#e6d5ae", "#e3e8bd"};
  return terrain.colour.empty() ? std::string(colours.at(static_cast<std::size_t>(terrain.kind)))
                                : terrain.colour;
}

double radius_of(MapMarker marker) {
  constexpr std::array<double, 6> radii = {0, 5, 7, 10, 7.5, 7};
  return radii.at(static_cast<std::size_t>(marker));
}

void draw_marker(Svg& svg, Point at, MapMarker marker, const SideStyle& style) {
  const double radius = radius_of(marker);
  const std::string paint = filled_with(style.colour);
  const std::string start = "M" + coordinates(at);
  switch (marker) {
    case MapMarker::unmarked: break;
    case MapMarker::town: svg.circle(at, radius - 0.5, paint); break;
    case MapMarker::city:
      svg.circle(at, radius - 0.5, paint);
      svg.circle(at, 2.4, fmt::format("fill=\"{}\"", style.ink));
      break;
    case MapMarker::capital: svg.path(star_outline(at, radius), paint); break;
    case MapMarker::port:
      svg.circle(at, radius - 0.5, paint);
      svg.path(start + "m0-4.6v9m-2.3-6.6h4.6m-6.3 3q.8 3.4 4 3.6q3.2-.2 4-3.6",
               fmt::format(R"(fill="none" stroke="{}" stroke-width="1.3")", style.ink));
      break;
    case MapMarker::fort: svg.path(start + "m-6 6v-12h3v3h1.5v-3h3v3h1.5v-3h3v12z", paint); break;
  }
}

void draw_terrain(Svg& svg, Point at, MapTerrain terrain) {
  constexpr std::array<std::string_view, 8> strokes = {"",
                                                       "m-12 5l6-9l6 9m-3-4l5-7l9 11",
                                                       "m-7 6v-3h-4l4-8l4 8h-4m12 3v-3h-4l4-9l4 9h-4",
                                                       "m-12 3q5-7 11-1m-1 3q6-8 13-2",
                                                       "m-11 4h22m-16-2l-2-5m5 5v-7m4 7l2-5",
                                                       "m-9 2q3-4 6 0t6 0t6 0",
                                                       "m-12 4q6-13 12 0m-2-3q6-10 12 3",
                                                       "m-8 3l-2-5m4 5l1-6m10 8l-2-5m4 5l2-6"};
  if (terrain == MapTerrain::open) return;
  svg.path("M" + coordinates(at) + std::string(strokes.at(static_cast<std::size_t>(terrain))),
           R"(fill="none" stroke="#6f6148" stroke-width="1.1")");
}

void draw_line(Svg& svg, std::string_view outline, const Look<LineStyle>& style, bool is_edge) {
  struct Pen {
    std::string_view colour;
    double width;
    std::string_view more;
  };
  constexpr std::array<Pen, 10> pens = {
      {{"#4d4436", 1.2, R"(stroke-opacity=".55")"},
       {"#8a6a42", 2},
       {"#8a6a42", 1.4, R"(stroke-dasharray="5 3")"},
       {"#2a6f97", 1.4, R"(stroke-dasharray="7 4")"},
       {"#4d3b26", 3.4, R"(stroke-dasharray="2 3")"},
       {"#3f8fc0", 2.8, R"(stroke-linecap="round")"},
       {"#3d3426", 2.4, R"(stroke-dasharray=".1 4" stroke-linecap="round")"},
       {"#5e4526", 4.5, R"(stroke-dasharray="2 2.2")"},
       {"#555", 3.4, R"(stroke-dasharray="7 2")"},
       {"#3d3426", 2, R"(stroke-linecap="round")"}}};
  const Pen& pen = pens.at(static_cast<std::size_t>(style.kind));
  svg.path(outline, fmt::format(R"(fill="none" stroke="{}" stroke-width="{:.1f}" {})",
                                style.colour.empty() ? pen.colour : style.colour,
                                pen.width * (is_edge ? 1.5 : 1), pen.more));
}

Point draw_move(Svg& svg, Point from, Point to, const Look<MapSign>& sign, const SideStyle& style) {
  const Point bend = between(from, to) + (to - from).across() * 0.16;
  const Point ahead = (to - bend).unit();
  const Point neck = to - ahead * 11;
  const std::string shaft = "M" + coordinates(from) + "Q" + coordinates(bend) + " " + coordinates(neck);
  const std::string& colour = sign.colour.empty() ? style.colour : sign.colour;
  const auto draw_shaft = [&](std::string_view paint, double width) {
    svg.path(shaft,
             fmt::format(R"(fill="none" stroke="{}" stroke-width="{}" stroke-linecap="round"{})", paint,
                         width, sign.kind == MapSign::retreat ? R"( stroke-dasharray="2 7")" : ""));
  };
  draw_shaft("#24211c", 4.6);
  svg.path(outline_of({to, neck + ahead.across() * 7, neck - ahead.across() * 7}, true), filled_with(colour));
  draw_shaft(colour, 2.8);
  return between(between(from, to), bend);
}

void draw_sign(Svg& svg, Point at, const Look<MapSign>& sign, const SideStyle& style) {
  const std::string start = "M" + coordinates(at);
  const std::string ink = sign.colour.empty() ? "#a3170c" : sign.colour;
  if (sign.kind == MapSign::battle) {
    svg.circle(at, sign_radius - 0.5, fmt::format(R"(fill="{}" stroke="#fff" stroke-width="1.4")", ink));
    svg.path(start + "m-5.5 5.5l11-11m0 11l-11-11m-.5 6.5l5 5m2 0l5-5",
             R"(fill="none" stroke="#fff" stroke-width="1.8" stroke-linecap="round")");
  } else if (sign.kind == MapSign::siege) {
    svg.circle(at, sign_radius - 0.5, R"(fill="#fff")");
    svg.circle(at, sign_radius - 1.5,
               fmt::format(R"(fill="none" stroke="{}" stroke-width="3.4" stroke-dasharray="3.2 1.8")", ink));
    svg.path(start + "m-4 4.5v-9h2v2h1v-2h2v2h1v-2h2v9z", R"(fill="#24211c")");
  } else {
    svg.path(start + "m-5 10v-19l13 5l-13 5", filled_with(sign.colour.empty() ? style.colour : sign.colour));
  }
}

Point size_of(const MapCounter& counter, const SideStyle& style) {
  const double width = initials_width(style) +
                       (counter.shape.kind == CounterShape::plain ? 0 : emblem_width) +
                       padded_width(counter.label, counter_font) + padded_width(counter.seen, seen_font);
  return {std::max(width, counter_height - 2), counter_height};
}

void draw_counter(Svg& svg, const Box& box, const MapCounter& counter, const SideStyle& style) {
  svg.rectangle(box, R"(rx="2" fill="#fff")");
  Point pen{box.low.x, box.centre().y};
  const auto write = [&](const std::string& text, Font font, double width, const std::string& paint) {
    if (!text.empty())
      svg.text(pen + Point{width / 2, 0}, shortened(text, font, widest_counter_label), font, Anchor::middle,
               paint);
    pen.x += width;
  };
  const double flag = initials_width(style);
  svg.rectangle({box.low, {box.low.x + flag, box.high.y}}, fmt::format(R"(rx="2" fill="{}")", style.colour));
  write(style.initials, initials_font, flag, fmt::format("fill=\"{}\"", style.ink));
  if (counter.shape.kind != CounterShape::plain) {
    constexpr std::string_view hull = "m2.5 2h13l-3 4h-7zm6-1v-7.5l5 7.5zm-1 0v-5l-3.5 5z";
    constexpr std::string_view tower = "m4 5.5v-11h2.6v2.6h1.6v-2.6h2.6v2.6h1.6v-2.6h2.6v11z";
    svg.path("M" + coordinates(pen) + std::string(counter.shape.kind == CounterShape::ship ? hull : tower),
             "");
    pen.x += emblem_width;
  }
  write(counter.label, counter_font, padded_width(counter.label, counter_font), "");
  write(counter.seen, seen_font, padded_width(counter.seen, seen_font),
        R"(font-style="italic" fill="#5a5346")");
  svg.rectangle(box, fmt::format(R"(rx="2" fill="none" stroke="#24211c"{})",
                                 counter.seen.empty() ? "" : R"( stroke-dasharray="3 2")"));
}

}  // namespace muster
