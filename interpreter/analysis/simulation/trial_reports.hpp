// Bots read no reports, so a fault in one would otherwise first show in a real game.
#pragma once

#include "engine/state.hpp"

namespace muster {

/// Words every report, map and chart, and the events since the last call, for every reader. Throws RuleError.
void try_reports(State& state);

}  // namespace muster
