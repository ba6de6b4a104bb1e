#include "service/umpire/status.hpp"

#include <fmt/core.h>

#include "front/cli/commands.hpp"
#include "front/cli/printing/output.hpp"
#include "front/cli/printing/waiting.hpp"
#include "front/cli/requests.hpp"
#include "service/json/json.hpp"

namespace muster {
namespace {

Table seats_table(const std::vector<service::SeatStatus>& seats) {
  Table table{.columns = {"Side", "Played by", "Held"}};
  for (const service::SeatStatus& seat : seats) {
    const std::string holder = seat.bot.empty() ? seat.player : "bot " + seat.bot;
    table.rows.push_back(
        {seat.side, holder == seat.side ? "" : holder, seat.held ? join(*seat.held, "; ") : ""});
  }
  return without_blank_columns(std::move(table));
}

int run_status(Console& console, const Arguments& arguments) {
  const service::Status status = console.received(service::status(console.context(), visit_of(arguments)));
  if (arguments.json()) return print_result(service::json_of(status));
  print_line(fmt::format("{}, turn {}", status.progress.title, status.progress.turn));
  print_line(status.progress.moment, Style::bold);
  print_waiting(status.progress, arguments.has("--guide"));
  if (status.progress.is_over) return exit_success;
  if (const Table seats = seats_table(status.seats); seats.columns.size() > 1)
    print("\n" + write_text(seats));
  if (!status.due_table.rows.empty()) print("\n" + write_text(status.due_table));
  return exit_success;
}

}  // namespace

Command status_command() {
  return {.name = "status",
          .role = Role::umpire,
          .summary = "Show the date, who is awaited for what, and what falls due",
          .arguments = {game_argument(),
                        {"--guide", "", "Show how to reply to each request"},
                        as_option(),
                        public_option(),
                        full_errors_option(),
                        json_option()},
          .examples = {"muster status club.muster", "muster status club.muster --as Ann"},
          .run = run_status};
}

}  // namespace muster
