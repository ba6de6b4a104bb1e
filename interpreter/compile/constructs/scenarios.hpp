// Scenarios: their settings, and the statements that script and check a game.
#pragma once

#include "compile/core/body.hpp"

namespace muster {

void declare_scenarios(Compilation& compilation);
Expr lower_scenario_statement(Body& body, const Node& node);

}  // namespace muster
