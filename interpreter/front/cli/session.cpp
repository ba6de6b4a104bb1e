#include "front/cli/session.hpp"

#include <fmt/core.h>

#include <utility>

#include "front/cli/printing/output.hpp"
#include "support/text.hpp"

namespace muster {

Game open_game(const Arguments& arguments, Access access) {
  // The desk opens the game for every line, and need compile it and warn only once.
  static Rules last_rules;
  static std::string last_difference;
  Game game = Game::open(arguments.text("GAME"), access, last_rules);
  last_rules = game.session().rules();
  if (std::exchange(last_difference, game.difference()) != game.difference() && !game.difference().empty()) {
    const bool for_umpire = !arguments.has("--as") && !arguments.has("--public");
    print_warning(for_umpire ? game.difference() : "this turn does not come out as it was stored");
    print_note("  = `accept` keeps it as it now comes out; `undo`, `correct` or `amend --now` changes it.");
  }
  return game;
}

void commit_unless_dry(const Arguments& arguments, Game& game) {
  if (arguments.has("--dry-run")) {
    print_note("A dry run: the game is unchanged.", Style::warning);
  } else {
    game.commit();
  }
}

Viewer viewer_of(const Arguments& arguments, Session& session) {
  arguments.refuse_both("--as", "--public");
  if (arguments.has("--public")) return the_public;
  return arguments.has("--as") ? session.find_side(arguments.text("--as")) : the_umpire;
}

std::optional<int> turn_option(const Arguments& arguments, const std::string& name, int least, Game& game) {
  const std::optional<int> turn = arguments.number(name, least);
  if (turn && *turn > game.session().turn()) {
    throw CommandError(
        fmt::format("there is no turn {} yet: the game is in turn {}", *turn, game.session().turn()));
  }
  return turn;
}

SideId player_side(Session& session, const std::string& name) {
  const Viewer side = session.find_side(name);
  if (side == the_umpire) throw CommandError("this needs a side, not the umpire");
  return side.side();
}

std::optional<Viewer> side_called(Session& session, std::string_view name) {
  const std::string key = fold_text(name);
  if (key == "umpire") return the_umpire;
  const Program& program = session.program();
  for (const SideId side : session.state().sides()) {
    const Thing& thing = program.things[program.seating.things[side]];
    for (const std::string& known :
         {session.side_name(side), session.state().seats[side].player, thing.shown, spaced(thing.name)}) {
      if (!known.empty() && fold_text(known) == key) return side;
    }
  }
  return std::nullopt;
}

}  // namespace muster
