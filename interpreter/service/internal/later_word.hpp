// A player's later word stands, whichever way it comes. His saved sheet is taken only when the game advances,
// so it must first give way to any sheet or answer that reaches the game before then.
#pragma once

#include "game/store/game.hpp"

namespace muster::service {

struct LaterWord {
  Step step;
  bool replaces_saved_sheet = false;
};

/// Applies any input.
LaterWord apply_over_saved(Game& game, const Input& input);

}  // namespace muster::service
