#include "publish/document/palette.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "publish/document/words.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

struct Hue {
  unsigned rgb;
  double strength;  ///< of its tint; they differ, so that tints differ in lightness too
  std::string_view names;
};

constexpr std::array<Hue, 16> hues = {{{0xd55e00, 0.55, "red"},
                                       {0x332288, 0.42, "purple indigo violet"},
                                       {0x009e73, 0.40, "green"},
                                       {0xe69f00, 0.50, "amber orange"},
                                       {0xcc79a7, 0.55, "pink"},
                                       {0x0072b2, 0.55, "blue"},
                                       {0xf0e442, 0.70, "yellow"},
                                       {0x882255, 0.45, "crimson"},
                                       {0x999933, 0.55, "olive"},
                                       {0x333333, 0.36, "black"},
                                       {0x56b4e9, 0.70, "cyan"},
                                       {0x117733, 0.55, ""},
                                       {0x8c510a, 0.55, "brown"},
                                       {0x44aa99, 0.65, "teal"},
                                       {0x999999, 0.45, "grey gray"},
                                       {0xffffff, 1.0, "white"}}};
constexpr std::size_t max_unhatched = 4;

SideStyle style_from(const Hue& hue) {
  constexpr std::array<double, 3> paper = {0xfb, 0xf6, 0xe6};
  constexpr std::array<double, 3> brightness = {0.299, 0.587, 0.114};
  SideStyle style{.colour = fmt::format("#{:06x}", hue.rgb), .tint = "#"};
  double lightness = 0;
  for (unsigned i = 0; i < 3; ++i) {
    const double channel = hue.rgb >> (16 - 8 * i) & 0xffU;
    style.tint +=
        fmt::format("{:02x}", static_cast<int>(paper.at(i) + (channel - paper.at(i)) * hue.strength));
    lightness += channel * brightness.at(i);
  }
  style.ink = lightness > 135 ? "#111" : "#fff";
  return style;
}

/// The first letter, and then the first letter that sets it apart from those taken; or else a number.
std::string initials_of(const std::vector<std::string>& sides, std::size_t side,
                        const std::vector<SideStyle>& taken) {
  const auto letters = [&](std::size_t i) {
    std::u32string all = to_code_points(sides[i].starts_with("The ") ? sides[i].substr(4) : sides[i]);
    std::erase_if(all, [](char32_t c) { return !is_letter(c) && (c < U'0' || c > U'9'); });
    return all;
  };
  const std::u32string name = letters(side);
  bool shared = false;
  for (std::size_t i = 0; i < sides.size(); ++i) shared = shared || (i != side && letters(i)[0] == name[0]);
  if (!shared && !name.empty()) return to_utf8(name.substr(0, 1));
  for (std::size_t i = 1; i < name.size(); ++i) {
    std::string pair = to_utf8(std::u32string{name[0], name[i]});
    if (std::none_of(taken.begin(), taken.end(),
                     [&](const SideStyle& other) { return other.initials == pair; })) {
      return pair;
    }
  }
  return std::to_string(side + 1);
}

}  // namespace

std::vector<SideStyle> liveries_of(const std::vector<std::string>& sides) {
  std::vector<std::size_t> free_hues;
  std::vector<std::size_t> chosen(sides.size(), hues.size());
  for (std::size_t hue = 0; hue < hues.size(); ++hue) {
    const std::vector<std::string> names = split_at(hues.at(hue).names, ' ');
    const auto namesake = std::find_if(sides.begin(), sides.end(), [&](const std::string& side) {
      return std::find(names.begin(), names.end(), fold_text(side)) != names.end();
    });
    if (namesake == sides.end()) {
      free_hues.push_back(hue);
    } else {
      chosen[namesake - sides.begin()] = hue;
    }
  }
  std::vector<SideStyle> styles;
  std::size_t next = 0;
  for (std::size_t side = 0; side < sides.size(); ++side) {
    if (chosen[side] == hues.size())
      chosen[side] = next < free_hues.size() ? free_hues[next++] : side % hues.size();
    SideStyle style = style_from(hues.at(chosen[side]));
    style.initials = initials_of(sides, side, styles);
    if (side >= max_unhatched) style.hatching = static_cast<int>((side - max_unhatched) % hatching_count) + 1;
    styles.push_back(std::move(style));
  }
  return styles;
}

SideStyle plain_livery() { return {.colour = "#fffdf6", .tint = "#f1e9d2", .ink = "#111"}; }

}  // namespace muster
