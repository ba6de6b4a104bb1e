// How a command that changes a game ends. The change is safe by then, and the command says what happened and
// where the game stands.
#pragma once

#include "front/cli/command.hpp"
#include "front/cli/console.hpp"
#include "service/umpire/advance.hpp"
#include "service/umpire/inputs.hpp"
#include "service/umpire/revise.hpp"

namespace muster {

/// Tells the console that the command's GAME has changed; or, after --dry-run, tells the user that it has
/// not. `what` is the start of a sentence: "The game has advanced".
void note_game_changed(Console& console, const Arguments& arguments, std::string_view what);

int conclude_advance(Console& console, const Arguments& arguments,
                     service::Response<service::Advanced> response, std::string_view what);
int conclude_input(Console& console, const Arguments& arguments,
                   service::Response<service::Applied> response);
/// `done` is a sentence that says what it did.
int conclude_revision(Console& console, const Arguments& arguments,
                      const service::Response<service::Revised>& response, const std::string& done,
                      service::Detail detail);

}  // namespace muster
