#include "front/cli/printing/outcome.hpp"

#include <fmt/core.h>

#include "front/cli/printing/news.hpp"
#include "front/cli/printing/waiting.hpp"
#include "service/json/json.hpp"

namespace muster {

void note_game_changed(Console& console, const Arguments& arguments, std::string_view what) {
  if (arguments.has("--dry-run")) return print_note("A dry run: the game is unchanged.", Style::warning);
  console.note_change(fmt::format(
      "{0}, and that is saved, so do not repeat the command. `muster status {1}` shows where the game "
      "stands, and `muster report {1}` what happened.",
      what, shell_word(arguments.text("GAME"))));
}

int conclude_advance(Console& console, const Arguments& arguments,
                     service::Response<service::Advanced> response, std::string_view what) {
  note_game_changed(console, arguments, what);
  const service::Advanced advanced = console.received(std::move(response));
  if (arguments.json()) return print_result(service::json_of(advanced));
  Headings headings;
  print_news(advanced.news, headings);
  headings.show(advanced.progress.moment);
  print_waiting(advanced.progress);
  return exit_success;
}

int conclude_input(Console& console, const Arguments& arguments,
                   service::Response<service::Applied> response) {
  note_game_changed(console, arguments, "The change was made");
  const service::Applied applied = console.received(std::move(response));
  if (arguments.json()) return print_result(service::json_of(applied));
  for (const service::InputRecord& input : applied.added) print_line(input.written);
  for (const service::NewsItem& item : applied.news) print_line("  " + news_line(item));
  print_line(waiting_summary(applied.progress));
  return exit_success;
}

int conclude_revision(Console& console, const Arguments& arguments,
                      const service::Response<service::Revised>& response, const std::string& done,
                      service::Detail detail) {
  note_game_changed(console, arguments, "The change was made");
  const service::Revised revised = console.received(response);
  if (arguments.json()) return print_result(service::json_of(revised));
  print_line(done);
  print_revision(revised, detail);
  print_line(revised.progress.moment + ". " + waiting_summary(revised.progress));
  return exit_success;
}

}  // namespace muster
