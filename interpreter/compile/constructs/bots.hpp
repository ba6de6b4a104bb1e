// Bots, and the seats that they and the players may take. A bot that extends another is compiled
// with a copy of what it inherits, so that the parent's plans use the child's values.
#pragma once

#include <vector>

#include "compile/core/compilation.hpp"

namespace muster {

/// Adds the bots' own values and procedures to `routines`.
BotDrafts declare_bots(Compilation& compilation, Routines& routines);
/// Which sides may be played, and by how many.
void declare_seating(Compilation& compilation);

}  // namespace muster
