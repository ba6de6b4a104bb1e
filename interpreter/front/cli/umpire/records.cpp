// The commands that print a game's record: history, ledger and transcript.
#include <fmt/core.h>

#include <utility>

#include "front/cli/commands.hpp"
#include "front/cli/files.hpp"
#include "front/cli/json.hpp"
#include "front/cli/printing/news.hpp"
#include "front/cli/session.hpp"
#include "game/transcript/transcript.hpp"
#include "publish/view/overview.hpp"

namespace muster {
namespace {

Argument since_turn_option() { return {"--since", "TURN", "Begin at this turn"}; }

Steps steps_since(const Arguments& arguments, Game& game) {
  return game.history(turn_option(arguments, "--since", 0, game).value_or(0));
}

int run_history(const Arguments& arguments) {
  Game game = open_game(arguments, Access::read);
  const Viewer viewer = viewer_of(arguments, game.session());
  Json inputs = Json::array();
  int turn = absent;
  for (const Step& step : steps_since(arguments, game)) {
    if (!step.shown_to(viewer)) continue;
    // The numbers would tell a side how much the others have sent.
    if (arguments.json()) {
      Json& entry = inputs.emplace_back(Json::object());
      if (viewer == the_umpire) entry["number"] = step.number;
      entry.update(input_json(step));
      continue;
    }
    if (std::exchange(turn, step.turn) != step.turn) {
      print_line(turn == 0 ? "Setup" : fmt::format("Turn {}: {}", turn, step.date), Style::bold);
    }
    print_input(step, viewer == the_umpire ? fmt::format("{:4} ", step.number) : " ");
  }
  if (arguments.json()) print_json({{"inputs", inputs}});
  return exit_success;
}

Json payment_json(const Event& event, Viewer viewer) {
  const Payment& payment = *event.as<Payment>();
  return {{"turn", event.turn},
          {"phase", event.phase},
          {"holder", payment.holder.name.to(viewer)},
          {"resource", spaced(payment.resource)},
          {"amount", payment.amount},
          {"balance", payment.balance},
          {"for", payment.reason.to(viewer)},
          {"with", payment.other.to(viewer)},
          {"rule", event.rule.to(viewer)}};
}

int run_ledger(const Arguments& arguments) {
  arguments.refuse_both("--csv", "--json");
  Game game = open_game(arguments, Access::read);
  const Viewer viewer = viewer_of(arguments, game.session());
  std::vector<Event> payments;
  for (Step& step : steps_since(arguments, game)) {
    for (Event& event : step.events) {
      if (event.as<Payment>() != nullptr && includes(event.audience, viewer))
        payments.push_back(std::move(event));
    }
  }
  if (arguments.json()) {
    Json list = Json::array();
    for (const Event& event : payments) list.push_back(payment_json(event, viewer));
    print_json({{"payments", list}});
  } else if (arguments.has("--csv")) {
    print(write_csv(ledger_table(payments, viewer)));
  } else {
    print(payments.empty() ? "No payments.\n"
                           : write_text(without_blank_columns(ledger_table(payments, viewer))));
  }
  return exit_success;
}

int run_transcript(const Arguments& arguments) {
  Game game = open_game(arguments, Access::read);
  const Viewer viewer = viewer_of(arguments, game.session());
  const std::string transcript = transcript_of(game, library_folder(), viewer);
  if (arguments.json()) {
    print_json({{"transcript", transcript}, {"events", news_json(game.session(), game.history(), viewer)}});
  } else {
    print(transcript);
  }
  return exit_success;
}

}  // namespace

Command history_command() {
  return {.name = "history",
          .role = Role::umpire,
          .summary = "List every input, with the numbers that `correct` takes",
          .arguments = {game_argument(), since_turn_option(), as_option(), public_option(), json_option()},
          .examples = {"muster history club.muster --since 4"},
          .run = run_history};
}

Command ledger_command() {
  return {.name = "ledger",
          .role = Role::umpire,
          .summary = "List every payment",
          .arguments = {game_argument(),
                        since_turn_option(),
                        {"--csv", "", "Print it for a spreadsheet"},
                        as_option(),
                        public_option(),
                        json_option()},
          .examples = {"muster ledger war.muster --as Red", "muster ledger war.muster --csv > ledger.csv"},
          .run = run_ledger};
}

Command transcript_command() {
  return {
      .name = "transcript",
      .role = Role::umpire,
      .summary = "Print the whole game as text",
      .details = "The umpire's transcript holds every secret, and `replay --into` rebuilds the game from it.",
      .arguments = {game_argument(), as_option(), public_option(), json_option()},
      .examples = {"muster transcript club.muster > club.transcript"},
      .run = run_transcript};
}

}  // namespace muster
