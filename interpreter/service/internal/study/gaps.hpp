// What a simulation did not test, and whether its games were too quiet to go by.
#pragma once

#include <string>
#include <vector>

#include "analysis/simulation/simulation.hpp"

namespace muster::service {

struct Gaps {
  std::vector<std::string> orders;    ///< that were never carried out
  std::vector<CoveragePoint> rules;   ///< the campaign's own that were never reached, in order of place
  std::vector<std::string> warnings;  ///< each a sentence; empty if there is no cause for doubt
};

Gaps gaps_in(const Summary& summary);

}  // namespace muster::service
