// Declaring decks, and the expressions and statements that use them.
#pragma once

#include "compile/core/body.hpp"

namespace muster {

/// Once the data is known, as each of its things may have a copy.
void declare_decks(Compilation& compilation);
/// A `draw`, `discard` or `reshuffle`; or a name or call, which lists what is left.
Expr lower_deck_use(Body& body, const Node& node);

}  // namespace muster
