// The game as one viewer sees it, as parts of a document. Nothing here reads the world except through
// the engine's secrecy filter, so a part made for a side may be sent to that side.
#pragma once

#include <string>

#include "engine/state.hpp"
#include "publish/document/document.hpp"

namespace muster {

/// The campaign's `report` tables or, if it declares none, `world_tables`.
Blocks situation(State& state, Viewer viewer);

/// The states, and a table for each kind with every field that the viewer sees.
Blocks world_tables(State& state, Viewer viewer);

/// Best first, with a column for each line of the score. No rows if the campaign keeps no score.
Table standings_table(State& state, Viewer viewer);

/// An effect in force, with all that it is on until the same turn.
struct Due {
  std::string effect;
  std::vector<std::string> on;
  Word last_turn = none;
};

/// Those that end soonest come first.
std::vector<Due> effects_due(State& state, Viewer viewer);
/// May have no rows.
Table effects_table(State& state, Viewer viewer);

/// A side's name, "the umpire" or "the public".
std::string viewer_name(State& state, Viewer viewer);

}  // namespace muster
