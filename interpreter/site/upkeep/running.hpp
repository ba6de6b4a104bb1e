// When a served game goes on without being told to. That is only ever the sequel to someone's action or to a
// deadline, so a turn that the umpire has undone stays undone.
#pragma once

#include "site/internal/served.hpp"

namespace muster::site {

/// Whether the umpire has let turns run by themselves, and has not paused the game.
bool runs_by_itself(Served& served);

/// After a player's action. No saved sheet is taken while any player is still to say that he is ready.
void go_on_if_allowed(Served& served, service::Transaction& transaction);

/// After the umpire's own answer, in the midst of a turn that he has already set going.
void go_on_unless_orders_are_wanted(service::Transaction& transaction);

/// With default orders and answers for all the players who are awaited.
Advance with_defaults(Session& session);

}  // namespace muster::site
