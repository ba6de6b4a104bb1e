// Brings a game of format 1 up to format 2, with all that was undone or corrected too.
#pragma once

#include "game/store/database.hpp"

namespace muster::games {

/// Within the database's open transaction. Its schema must have been verified as format 1's.
void migrate_from_format1(Database& database);

}  // namespace muster::games
