// Telling the date to a game whose rules read `today`.
#pragma once

#include "game/store/game.hpp"

namespace muster::service {

/// Whether the rules read the date, and the day has changed since they were told it. It never goes back.
bool is_behind_the_date(Session& session);
/// The date is an input like any other, so the game replays the same on any later day.
void keep_date(Game& game);

}  // namespace muster::service
