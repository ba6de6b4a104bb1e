// Scenarios: their settings, and the statements that script and check a game.
#pragma once

#include "compile/core/body.hpp"

namespace muster {

void declare_scenarios(Compilation& compilation);
Expr lower_scenario_statement(Body& body, const Node& node);

/// The sides that have been asked that question or for that order; with null, for anything.
Expr lower_asked(Body& body, const Node* what);

}  // namespace muster
