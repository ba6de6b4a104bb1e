// Starting a campaign, or a variant of a bundled one, from a template that already runs.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "service/context.hpp"

namespace muster::service {

struct ScaffoldRequest {
  std::string folder;
  std::optional<std::string> base;  ///< the bundled campaign to vary
  std::optional<std::string> from;  ///< without a base, the starting point: map, hexes or ladder
};

/// Gives the paths of the files that it wrote. It overwrites none.
std::vector<std::string> scaffold(const Context& context, const ScaffoldRequest& request);

}  // namespace muster::service
