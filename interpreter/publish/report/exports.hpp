// Every table that can be had of a game, by name.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "game/store/game.hpp"
#include "publish/document/document.hpp"

namespace muster {

struct Export {
  std::string name;             ///< unlike the others, even where case is ignored
  std::function<Table()> make;  ///< with all of its columns, even blank ones
};

/// The campaign's `report` tables, a report's own, and each kind and relation, as the viewer sees them. They
/// last as long as the game stays open and unchanged.
std::vector<Export> exports_of(Game& game, Viewer viewer);

}  // namespace muster
