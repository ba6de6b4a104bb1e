// The named shapes of an SVG, as Inkscape and other drawing programs save it. pugixml expands no entity and
// fetches nothing.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <numbers>
#include <pugixml.hpp>

#include "atlas/drawing.hpp"
#include "atlas/error.hpp"
#include "atlas/svg_syntax.hpp"
#include "support/text.hpp"

namespace muster::atlas {
namespace {

/// Without any prefix such as "svg:".
std::string_view tag_of(pugi::xml_node element) {
  const std::string_view name = element.name();
  return name.substr(name.find(':') + 1);
}

/// Such as "path1234-5", which the program gave it.
bool is_made_up(std::string_view id) {
  constexpr std::array<std::string_view, 12> stems = {"path",    "rect",     "circle", "ellipse",
                                                      "polygon", "polyline", "g",      "layer",
                                                      "use",     "svg",      "group",  "vector"};
  const std::string stem = fold_text(id.substr(0, id.find_last_not_of("0123456789-_ ") + 1));
  return std::ranges::count(stems, stem) > 0;
}

/// Empty if it has none of its own. A layer's name is not that of a land.
std::string own_name(pugi::xml_node element) {
  if (std::string_view(element.attribute("inkscape:groupmode").value()) == "layer") return {};
  for (const char* written :
       {element.attribute("inkscape:label").value(), element.child("title").child_value(),
        element.attribute("data-name").value(), element.attribute("id").value()}) {
    if (!trimmed(written).empty() && !is_made_up(trimmed(written))) return decode_text(trimmed(written));
  }
  return {};
}

bool is_hidden(pugi::xml_node element) {
  std::string style = element.attribute("style").value();
  std::erase(style, ' ');
  return style.find("display:none") != std::string::npos ||
         std::string_view(element.attribute("display").value()) == "none";
}

Point pair_of(pugi::xml_node element, const char* x, const char* y) {
  return {element.attribute(x).as_double(), element.attribute(y).as_double()};
}

Ring rectangle_of(pugi::xml_node element) {
  const Point low = pair_of(element, "x", "y");
  const Point high = low + pair_of(element, "width", "height");
  return {low, {high.x, low.y}, high, {low.x, high.y}};
}

Shape shape_of(pugi::xml_node element) {
  constexpr int corners = 32;
  const std::string_view tag = tag_of(element);
  if (tag == "path") return read_path(element.attribute("d").value());
  if (tag == "polygon" || tag == "polyline")
    return read_path(
        fmt::format("M{}{}", element.attribute("points").as_string("0 0"), tag == "polygon" ? "z" : ""));
  if (tag == "rect") return {rectangle_of(element)};
  if (tag != "circle" && tag != "ellipse") return {};
  const Point radii = tag == "circle" ? pair_of(element, "r", "r") : pair_of(element, "rx", "ry");
  Ring ring;
  for (int i = 0; i < corners; ++i)
    ring.push_back(pair_of(element, "cx", "cy") +
                   heading_of(2 * std::numbers::pi * i / corners).stretched(radii));
  return {ring};
}

class SvgReader {
 public:
  Drawing read(pugi::xml_node root) {
    read_children(root, {});
    if (drawing_.frame) return std::move(drawing_);
    const std::vector<double> page = read_numbers(root.attribute("viewBox").value());
    drawing_.frame = page.size() == 4 ? Box{{page[0], page[1]}, {page[0] + page[2], page[1] + page[3]}}
                                      : Box{{}, pair_of(root, "width", "height")};
    return std::move(drawing_);
  }

 private:
  /// What an element has from the groups that it is in.
  struct Setting {
    Transform transform;
    std::string name;
    bool is_hidden = false;
    int depth = 0;
  };

  void read_children(pugi::xml_node parent, const Setting& outer) {
    for (const pugi::xml_node child : parent.children()) {
      try {
        read_element(child, outer);
      } catch (BadFile& fault) {
        if (fault.offset == 0)
          fault.offset = static_cast<std::size_t>(std::max<std::ptrdiff_t>(child.offset_debug(), 0));
        throw;
      }
    }
  }

  void read_element(pugi::xml_node element, const Setting& outer) {
    constexpr int deepest = 100;
    constexpr std::size_t longest_name = 1000;
    const std::string_view tag = tag_of(element);
    const std::string name = own_name(element).substr(0, longest_name);
    const Setting setting{outer.transform.after(read_transform(element.attribute("transform").value())),
                          name.empty() ? outer.name : name, outer.is_hidden || is_hidden(element),
                          outer.depth + 1};
    if (setting.depth > deepest)
      throw BadFile(fmt::format("its groups are more than {} deep", deepest), "Ungroup some of them.");
    if (tag == "g" || tag == "a" || tag == "switch") return read_children(element, setting);
    // The picture that was traced counts even if it has since been hidden.
    if (tag == "image" && !drawing_.frame)
      drawing_.frame = bounds_of(placed({rectangle_of(element)}, setting));
    if (setting.is_hidden || setting.name.empty()) return;
    if (tag == "use" && !name.empty())
      throw BadFile(fmt::format("\"{}\" is a clone of another shape", name),
                    "In Inkscape, select it, and choose Edit, Clone, Unlink Clone.");
    drawing_.add(setting.name, placed(shape_of(element), setting));
  }

  static Shape placed(Shape shape, const Setting& setting) {
    for (Ring& ring : shape) std::ranges::transform(ring, ring.begin(), setting.transform);
    return shape;
  }

  Drawing drawing_;
};

}  // namespace

Drawing read_svg(std::string_view text) {
  pugi::xml_document document;
  const pugi::xml_parse_result parsed =
      document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  constexpr const char* hint = "Open it in Inkscape, and save it as Inkscape SVG, not compressed.";
  if (!parsed)
    throw BadFile(fmt::format("it is not a whole SVG file ({})", lower_case(parsed.description())), hint,
                  static_cast<std::size_t>(parsed.offset));
  if (tag_of(document.document_element()) != "svg") throw BadFile("it is not an SVG file", hint);
  return SvgReader().read(document.document_element());
}

}  // namespace muster::atlas
