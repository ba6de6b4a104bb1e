// How a command that changes a game ends: it commits first, so that whatever it prints is already safe,
// and then says what happened and where the game stands.
#pragma once

#include "front/cli/command.hpp"
#include "front/cli/printing/news.hpp"

namespace muster {

/// --verbose
Argument verbose_option();
Detail detail_of(const Arguments& arguments);

/// For a command that ran the game on.
int conclude_advance(const Arguments& arguments, Game& game, const Steps& steps);
/// For a command that made one input.
int conclude_input(const Arguments& arguments, Game& game, const Step& step);
/// For a command that rewrote the past. `done` is a sentence that says what it did.
int conclude_revision(const Arguments& arguments, Game& game, const Revision& revision,
                      const std::string& done, Detail detail);

}  // namespace muster
