// Regions that the author drew himself.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "atlas/drawing.hpp"

namespace muster {

/// The names of the outlines that share a border, or very nearly, as a map of them would find it.
std::vector<std::pair<std::string, std::string>> neighbours_in(atlas::Drawing drawing);

}  // namespace muster
