// Statements on things, links, effects, decks and events.
#pragma once

#include "compile/core/body.hpp"

namespace muster {

Expr lower_world_statement(Body& body, const Node& node);
Expr lower_finish(Body& body, const Node* winners);

}  // namespace muster
