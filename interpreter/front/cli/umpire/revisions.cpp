// The commands that rewrite a game's past: undo, redo, correct and accept.
#include <fmt/core.h>

#include "front/cli/commands.hpp"
#include "front/cli/files.hpp"
#include "front/cli/printing/outcome.hpp"
#include "front/cli/printing/output.hpp"
#include "front/cli/requests.hpp"

namespace muster {
namespace {

/// "Undid 2 inputs:" and the first line of each, if they are few.
std::string account_of(std::string_view verb, const service::InputRecords& inputs) {
  constexpr std::size_t max_listed = 8;
  std::string account = fmt::format("{} {}", verb, counted(std::ssize(inputs), "input"));
  if (inputs.empty() || inputs.size() > max_listed) return account + ".";
  account += ":";
  for (const service::InputRecord& input : inputs) account += "\n  " + on_one_line(input.written);
  return account;
}

int run_undo(Console& console, const Arguments& arguments) {
  const service::UndoRequest request{arguments.number("--to-turn", 1), arguments.has("--reroll"),
                                     arguments.has("--dry-run")};
  const auto response = service::undo(console.context(), visit_of(arguments), request);
  const service::Revised& revised = response.value;
  std::string done = revised.progress.viewer == the_umpire ? account_of("Undid", revised.removed) : "Undone.";
  if (!revised.added.empty()) done += "\n" + account_of("Brought back", revised.added);
  if (request.reroll) done += "\nFrom here on the dice fall differently.";
  return conclude_revision(console, arguments, response, done, detail_of(arguments));
}

int run_redo(Console& console, const Arguments& arguments) {
  const auto response = service::redo(console.context(), visit_of(arguments), {arguments.has("--dry-run")});
  const std::string done =
      response.value.progress.viewer == the_umpire ? account_of("Redid", response.value.added) : "Redone.";
  return conclude_revision(console, arguments, response, done, detail_of(arguments));
}

int run_correct(Console& console, const Arguments& arguments) {
  service::CorrectRequest request{*arguments.number("NUMBER", 1), arguments.optional_text("TEXT"),
                                  arguments.has("--dry-run")};
  const bool strike = arguments.has("--strike");
  if (int{strike} + int{arguments.has("TEXT")} + int{arguments.has("--file")} != 1)
    throw UsageError("correct needs one of TEXT, --file and --strike");
  if (arguments.has("--file")) request.text = decode_text(read_input_file(arguments.text("--file")));
  return conclude_revision(console, arguments,
                           service::correct(console.context(), visit_of(arguments), request),
                           fmt::format("{} input {}.", strike ? "Struck out" : "Corrected", request.number),
                           service::Detail::everything);
}

int run_accept(Console& console, const Arguments& arguments) {
  return conclude_revision(
      console, arguments,
      service::accept(console.context(), visit_of(arguments), {arguments.has("--dry-run")}),
      "The turn stands as it now comes out.", service::Detail::everything);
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
