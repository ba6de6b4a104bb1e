#include "front/cli/commands.hpp"
#include "front/cli/json.hpp"
#include "front/cli/loading.hpp"
#include "front/cli/session.hpp"
#include "game/store/campaign_location.hpp"
#include "game/transcript/transcript.hpp"

namespace muster {
namespace {

int run_run(const Arguments& arguments) {
  GameConfig config{.settings = arguments.texts("--set"),
                    .seed = arguments.seed().value_or(1),
                    .simulated = static_cast<std::uint64_t>(arguments.number("--game", 1).value_or(1))};
  const int players = arguments.number("--players", 1).value_or(absent);
  const CampaignPath path = campaign_path(arguments);
  const Rules rules = open_campaign(path);
  name_campaign(config, path);
  config.seats = choose_bot_seats(rules->program(), players, arguments.texts("--bot"));
  Session unplayed(rules, config);

  const Playthrough game = play_through(rules, config, viewer_of(arguments, unplayed));
  if (arguments.json()) {
    print_json({{"transcript", game.transcript}, {"error", game.error}});
  } else {
    print(game.transcript);
  }
  if (!game.error.empty()) throw CommandError(game.error);
  return exit_success;
}

}  // namespace

Command run_command() {
  return {.name = "run",
          .role = Role::author,
          .summary = "Let bots play a campaign through, and print the transcript",
          .details = "It is one game of `simulate` with the same options. The seed is 1 unless you give one.",
          .arguments = {campaign_argument(),
                        seed_option(),
                        {"--game", "I", "Which game of the simulation, from 1"},
                        players_option(),
                        bots_option(),
                        set_option(),
                        with_option(),
                        as_option(),
                        public_option(),
                        json_option()},
          .examples = {"muster run dba-battle --players 5 --seed 7", "muster run border-war --public"},
          .run = run_run};
}

}  // namespace muster
