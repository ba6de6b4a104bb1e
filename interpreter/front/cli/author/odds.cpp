#include "analysis/odds/odds.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "front/cli/commands.hpp"
#include "front/cli/json.hpp"
#include "front/cli/loading.hpp"
#include "game/store/game.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

constexpr double longest_bar = 30;
/// Longer fractions are for --json: they would push the bars off the screen.
constexpr std::size_t longest_fraction = 45;

/// As `show` gives a value, but for a list, of which only the text is kept.
Json outcome_value(const Outcome& outcome, const Type& type) {
  if (type.is_boxed()) return outcome.shown;
  if (outcome.value == none) return nullptr;
  if (type.is(Tag::integer)) return outcome.value;
  return type.is(Tag::boolean) ? Json(outcome.value != 0) : Json(outcome.shown);
}

Json odds_json(const Odds& odds, const Type& type) {
  Json outcomes = Json::array();
  for (const Outcome& outcome : odds.outcomes) {
    outcomes.push_back({{"value", outcome_value(outcome, type)},
                        {"text", outcome.shown},
                        {"probability", outcome.probability.get_str()},
                        {"decimal", outcome.probability.get_d()}});
  }
  return {{"outcomes", outcomes},
          {"mean", odds.mean ? Json(odds.mean->get_str()) : Json()},
          {"unresolved", odds.unresolved.get_str()},
          {"endless", odds.endless.get_str()},
          {"positions", odds.positions}};
}

void print_histogram(const Odds& odds) {
  mpq_class highest;
  std::size_t name_width = 0;
  std::size_t fraction_width = 0;
  for (const Outcome& outcome : odds.outcomes) {
    highest = std::max(highest, outcome.probability);
    name_width = std::max(name_width, display_width(on_one_line(outcome.shown)));
    fraction_width = std::max(fraction_width, outcome.probability.get_str().size());
  }
  const bool fractions_fit = fraction_width <= longest_fraction;
  for (const Outcome& outcome : odds.outcomes) {
    std::string line = on_one_line(outcome.shown);
    line.append(name_width - display_width(line), ' ');
    if (fractions_fit) line += fmt::format("  {:>{}}", outcome.probability.get_str(), fraction_width);
    const auto bar = std::lround(longest_bar * mpq_class(outcome.probability / highest).get_d());
    line += fmt::format(" {:>7}", percentage(outcome.probability));
    print_line(bar == 0 ? line : line + "  " + std::string(static_cast<std::size_t>(bar), '#'));
  }
  if (!fractions_fit) print_line("The exact fractions are long: --json gives them.", Style::faint);
}

void print_odds(const Odds& odds) {
  print_histogram(odds);
  if (odds.mean) print_line(fmt::format("Mean {:.6g}", odds.mean->get_d()));
  if (odds.endless != 0) print_line("Never ends: " + percentage(odds.endless), Style::warning);
  if (odds.unresolved == 0) return;
  print_line(fmt::format("Unresolved: {} after {}. Each chance above may be short by that much.",
                         percentage(odds.unresolved), counted(odds.positions, "position")),
             Style::warning);
  if (odds.met_random_default) return print_warning(random_default_advice);
  print_note(
      "Raise --positions, or ask about fewer rolls. For whole turns and games, use `muster simulate`.");
}

int report_odds(const Arguments& arguments, const Campaign& campaign, const Engine& engine,
                const std::string& text) {
  const int cap = arguments.number("--positions", 1).value_or(usual_position_cap);
  const auto overlay = compile_typed(campaign, text, Snippet::chance);
  const Odds odds = showing_failures(
      overlay->sources, [&] { return exact_odds(engine, overlay, static_cast<std::size_t>(cap)); });
  arguments.json() ? print_json(odds_json(odds, *overlay->result_type())) : print_odds(odds);
  return exit_success;
}

int odds_in_game(const Arguments& arguments) {
  for (const char* option : {"--with", "--set", "--players"}) {
    if (arguments.has(option)) throw UsageError(fmt::format("{} cannot change a game's rules", option));
  }
  Game game = Game::open(arguments.text("--game"), Access::read);
  // With no campaign to name, the first word belongs to the expression.
  const std::string rest = arguments.has("EXPR") ? " " + arguments.text("EXPR") : "";
  return report_odds(arguments, *game.session().rules(), game.session().engine(),
                     arguments.text("CAMPAIGN") + rest);
}

int run_odds(const Arguments& arguments) {
  if (arguments.has("--game")) return odds_in_game(arguments);
  if (!arguments.has("EXPR")) {
    throw UsageError("odds needs a campaign and an expression", "Try: muster odds border-war 3d6");
  }
  const auto campaign = open_campaign(campaign_path(arguments));
  const Program& program = campaign->program();
  Engine engine = make_engine(
      program, {.settings = arguments.texts("--set"),
                .seats = choose_bot_seats(program, arguments.number("--players", 1).value_or(absent), {})});
  engine.skip_to_turn(1);
  return report_odds(arguments, *campaign, engine, arguments.text("EXPR"));
}

}  // namespace

Command odds_command() {
  return {
      .name = "odds",
      .role = Role::author,
      .summary = "Work out the exact chances of dice, a table or a procedure",
      .details =
          "EXPR is dice, or any expression that rolls, perhaps after statements that set the scene. It "
          "starts in turn 1 from the data or, with --game, from a game as it stands, secrets and all. "
          "Questions take their defaults.",
      .arguments = {{"CAMPAIGN", "", "A bundled campaign or a path; left out with --game"},
                    {"EXPR", "", "What to find the chances of", Takes::any},
                    {"--game", "GAME", "Start from this game's present state"},
                    players_option(),
                    set_option(),
                    with_option(),
                    {"--positions", "N", "Stop after examining this many, and report the share unresolved"},
                    json_option()},
      .examples = {"muster odds border-war 3d6", "muster odds border-war 'roll 2d6 > roll d12'",
                   "muster odds --game war.muster 'roll Fortune(A1); yield(A1)'"},
      .run = run_odds};
}

}  // namespace muster
