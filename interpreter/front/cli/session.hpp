// From a command's GAME to an open game, and from --as and --public to whoever is looking at it.
#pragma once

#include "front/cli/command.hpp"
#include "game/store/game.hpp"

namespace muster {

/// Warns the umpire if the current turn no longer comes out as it was stored.
Game open_game(const Arguments& arguments, Access access);

/// Commits, unless --dry-run was given.
void commit_unless_dry(const Arguments& arguments, Game& game);

/// The umpire, unless --as or --public says otherwise.
Viewer viewer_of(const Arguments& arguments, Session& session);

/// The turn that an option names, which the game must have reached.
std::optional<int> turn_option(const Arguments& arguments, const std::string& name, int least, Game& game);

/// As `Session::find_side`, but the umpire will not do.
SideId player_side(Session& session, const std::string& name);

/// The side, or the umpire, with exactly that name or player, in any letter case. For telling a name from
/// other text, where a prefix would match by accident.
std::optional<Viewer> side_called(Session& session, std::string_view name);

}  // namespace muster
