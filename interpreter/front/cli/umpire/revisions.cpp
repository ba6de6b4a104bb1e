// The commands that rewrite a game's past: undo, redo, correct and accept.
#include <fmt/core.h>

#include "front/cli/commands.hpp"
#include "front/cli/files.hpp"
#include "front/cli/printing/outcome.hpp"
#include "front/cli/printing/output.hpp"
#include "front/cli/session.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

/// "Undid 2 inputs:" and the first line of each, if they are few.
std::string account_of(std::string_view verb, const Steps& steps) {
  constexpr std::size_t max_listed = 8;
  std::string account = fmt::format("{} {}", verb, counted(std::ssize(steps), "input"));
  if (steps.empty() || steps.size() > max_listed) return account + ".";
  account += ":";
  for (const Step& step : steps) account += "\n  " + on_one_line(write_input(step));
  return account;
}

int run_undo(const Arguments& arguments) {
  const std::optional<int> turn = arguments.number("--to-turn", 1);
  Game game = open_game(arguments, Access::write);
  const Revision revision = turn ? game.undo_to_turn(*turn) : game.undo();
  std::string done = account_of("Undid", revision.removed);
  if (!revision.added.empty()) done += "\n" + account_of("Brought back", revision.added);
  if (arguments.has("--reroll")) {
    game.reroll();
    done += "\nFrom here on the dice fall differently.";
  }
  return conclude_revision(arguments, game, revision, done, detail_of(arguments));
}

int run_redo(const Arguments& arguments) {
  Game game = open_game(arguments, Access::write);
  const Revision revision = game.redo();
  return conclude_revision(arguments, game, revision, account_of("Redid", revision.added),
                           detail_of(arguments));
}

int run_correct(const Arguments& arguments) {
  const int number = *arguments.number("NUMBER", 1);
  const bool strike = arguments.has("--strike");
  if (int{strike} + int{arguments.has("TEXT")} + int{arguments.has("--file")} != 1) {
    throw UsageError("correct needs one of TEXT, --file and --strike");
  }
  const std::string text = arguments.has("--file") ? decode_text(read_input_file(arguments.text("--file")))
                                                   : arguments.text("TEXT");
  if (!strike && trimmed(text).empty()) {
    throw CommandError("the new text is empty", "--strike leaves an input out altogether.");
  }
  Game game = open_game(arguments, Access::write);
  const Revision revision = game.correct(number, text);
  const std::string done = fmt::format("{} input {}.", strike ? "Struck out" : "Corrected", number);
  return conclude_revision(arguments, game, revision, done, Detail::everything);
}

int run_accept(const Arguments& arguments) {
  Game game = open_game(arguments, Access::write);
  const Revision revision = game.accept();
  return conclude_revision(arguments, game, revision, "The turn stands as it now comes out.",
                           Detail::everything);
}

Argument changed_news_option() { return {"--verbose", "", "List what each side must be told"}; }

}  // namespace

Command undo_command() {
  return {.name = "undo",
          .role = Role::umpire,
          .summary = "Take back the last command, or go back to a turn's start",
          .details =
              "What is undone is kept, for `redo`. The dice fall as they did before, unless you ask "
              "for --reroll, which is logged.",
          .arguments = {game_argument(),
                        {"--to-turn", "TURN", "Go back to the start of this turn"},
                        {"--reroll", "", "Let the dice fall differently from there on"},
                        dry_run_option(),
                        changed_news_option(),
                        json_option()},
          .examples = {"muster undo club.muster", "muster undo club.muster --to-turn 3"},
          .run = run_undo};
}

Command redo_command() {
  return {.name = "redo",
          .role = Role::umpire,
          .summary = "Bring back what was last undone",
          .arguments = {game_argument(), dry_run_option(), changed_news_option(), json_option()},
          .examples = {"muster redo club.muster"},
          .run = run_redo};
}

Command correct_command() {
  return {.name = "correct",
          .role = Role::umpire,
          .summary = "Change a past input, and replay the later ones",
          .details =
              "It lists the later inputs that no longer fit, and what each side must be told. "
              "`undo` takes a correction back.",
          .arguments = {game_argument(),
                        {"NUMBER", "", "The input's number in `history`"},
                        {"TEXT", "", "What it should have been", Takes::any},
                        {"--file", "FILE", "Read the new text, such as a sheet, from a file"},
                        {"--strike", "", "Leave the input out"},
                        dry_run_option(),
                        json_option()},
          .examples = {"muster correct war.muster 4 --file ann.txt --dry-run"},
          .run = run_correct};
}

Command accept_command() {
  return {.name = "accept",
          .role = Role::umpire,
          .summary = "Keep the current turn as it comes out after an upgrade",
          .details =
              "Opening a game replays its current turn. If a newer Muster plays that turn differently, "
              "the game shows the difference and waits for this, or for `undo`, `correct` or "
              "`amend --now`. Earlier turns never change.",
          .arguments = {game_argument(), dry_run_option(), json_option()},
          .examples = {"muster accept club.muster --dry-run"},
          .run = run_accept};
}

}  // namespace muster
