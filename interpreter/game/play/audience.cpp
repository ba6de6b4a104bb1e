#include "game/play/audience.hpp"

#include "support/text.hpp"

namespace muster {

std::vector<std::string> audience_names(Audience audience, std::span<const std::string> sides,
                                        Viewer viewer) {
  if (audience == everyone) return {"everyone"};
  std::vector<std::string> names;
  for (SideId side{0}; side < std::ssize(sides); ++side) {
    if (includes(audience, side) && (viewer == the_umpire || viewer == side) && !sides[side].empty())
      names.push_back(sides[side]);
  }
  if (names.empty()) names.emplace_back("umpire");
  return names;
}

std::string audience_label(Audience audience, std::span<const std::string> sides, Viewer viewer) {
  return audience == everyone ? "" : '[' + join(audience_names(audience, sides, viewer), ", ") + "] ";
}

}  // namespace muster
