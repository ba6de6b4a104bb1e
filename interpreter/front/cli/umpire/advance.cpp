#include "front/cli/commands.hpp"
#include "front/cli/printing/outcome.hpp"
#include "front/cli/session.hpp"
#include "program/limits.hpp"

namespace muster {
namespace {

std::vector<Viewer> sides_to_stand_in_for(const Arguments& arguments, Session& session) {
  if (!arguments.has("--defaults")) return {};
  std::vector<Viewer> sides;
  for (const std::string& name : arguments.texts("--defaults")) sides.push_back(session.find_side(name));
  if (!sides.empty()) return sides;
  for (const SideId side : session.state().sides()) sides.emplace_back(side);
  return sides;
}

int run_advance(const Arguments& arguments) {
  arguments.refuse_both("--step", "--turns");
  Advance how{.step = arguments.has("--step"),
              .turns = arguments.number("--turns", 1, limits::turns).value_or(0)};
  Game game = open_game(arguments, Access::write);
  how.defaults = sides_to_stand_in_for(arguments, game.session());
  const Steps steps = game.advance(how);
  return conclude_advance(arguments, game, steps);
}

}  // namespace

Command advance_command() {
  return {.name = "advance",
          .role = Role::umpire,
          .summary = "Run the game until something is needed",
          .details =
              "With --defaults, late players give no orders and their questions take their defaults: "
              "for what is open now or, with --turns, for that long. It stands in for the umpire only "
              "if `umpire` is named.",
          .arguments = {game_argument(),
                        {"--step", "", "Stop after one phase"},
                        {"--defaults", "SIDE", "Stand in for these sides, or for all", Takes::any},
                        {"--turns", "N", "Stop when this many turns have ended"},
                        dry_run_option(),
                        as_option(),
                        public_option(),
                        verbose_option(),
                        json_option()},
          .examples = {"muster advance club.muster", "muster advance club.muster --defaults Bob --turns 1"},
          .run = run_advance};
}

}  // namespace muster
