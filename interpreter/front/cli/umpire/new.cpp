#include <fmt/core.h>

#include "front/cli/commands.hpp"
#include "front/cli/loading.hpp"
#include "front/cli/printing/outcome.hpp"
#include "front/cli/printing/output.hpp"
#include "game/store/campaign_location.hpp"
#include "support/platform/process.hpp"

namespace muster {
namespace {

int run_new(const Arguments& arguments) {
  GameConfig config{.settings = arguments.texts("--set"),
                    .seed = arguments.seed().value_or(platform::random_number()),
                    .manual_dice = arguments.choice("--dice", {"seeded", "manual"}) == "manual"};
  const CampaignPath path = campaign_path(arguments);
  const Rules rules = open_campaign(path);
  name_campaign(config, path);
  config.seats =
      choose_seats(rules->program(), split_list(arguments.text("--players")), arguments.texts("--bot"));
  Game game = Game::create(arguments.text("GAME"), rules, config);
  const Steps steps = game.advance();
  return conclude_advance(arguments, game, steps);
}

}  // namespace

Command new_command() {
  return {.name = "new",
          .role = Role::umpire,
          .summary = "Start a game, and run it until something is needed",
          .details =
              "The file keeps its own copy of the rules, and never replaces another file. Players take "
              "the sides in order, or the ones named as SIDE=NAME. The seed comes from the system "
              "unless you give one.",
          .arguments = {game_argument(),
                        campaign_argument(),
                        {"--players", "A,B,...", "The players' names, or how many there are"},
                        {"--bot", "SIDE[=BOT]", "Give a side to a bot", Takes::several},
                        set_option(),
                        with_option(),
                        seed_option(),
                        {"--dice", "MODE", "seeded, or manual: you roll and draw, and type what came up"},
                        as_option(),
                        public_option(),
                        verbose_option(),
                        json_option()},
          .examples = {"muster new club.muster dba-battle --players Ann,Bob,Cat --dice manual",
                       "muster new solo.muster border-war --bot Blue --bot Green --bot Amber"},
          .run = run_new};
}

}  // namespace muster
