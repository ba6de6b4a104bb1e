// The tables of a game file: making them, and checking that a file has them. See docs/game-file.md.
#pragma once

#include <string>

#include "game/store/database.hpp"

namespace muster::games {

/// Makes an empty database into a game that has no inputs yet.
void create_schema(Database& database);

/// Throws unless it is a game, in a format that this program reads, whose tables hold together. `shown` is
/// its name in messages.
void verify_schema(Database& database, const std::string& shown);

}  // namespace muster::games
