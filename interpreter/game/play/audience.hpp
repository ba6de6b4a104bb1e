// Who was told a thing, in words. A side is not told who else was.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/viewer.hpp"

namespace muster {

/// "everyone", "umpire", or some of `sides`, which has a name for each side by its number. A side whose name
/// is empty is left out.
std::vector<std::string> audience_names(Audience audience, std::span<const std::string> sides, Viewer viewer);

/// "[Red, Blue] ", to go before an event; nothing if everyone was told.
std::string audience_label(Audience audience, std::span<const std::string> sides, Viewer viewer);

}  // namespace muster
