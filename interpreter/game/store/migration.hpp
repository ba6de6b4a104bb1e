// Brings a game of an earlier format up to this one, with all that was undone or corrected too.
#pragma once

#include "game/store/database.hpp"

namespace muster::games {

/// Within the database's open transaction. Its schema must have been verified.
void migrate(Database& database);

}  // namespace muster::games
