#include <fmt/core.h>

#include "front/cli/commands.hpp"
#include "front/cli/json.hpp"
#include "front/cli/session.hpp"
#include "front/cli/printing/waiting.hpp"
#include "publish/view/overview.hpp"

namespace muster {
namespace {

std::string bot_in(Session& session, const Seat& seat) {
  return seat.bot == person ? "" : bot_name(session.program(), seat.bot);
}

/// Who plays each side and, for those who may know, what is held for it.
Table seats_table(Session& session, Viewer viewer) {
  Table table{.columns = {"Side", "Played by", "Held"}};
  for (const SideId side : session.state().sides()) {
    const std::string name = session.side_name(side);
    const Seat& seat = session.state().seats.at(side);
    const std::string holder = seat.bot == person ? seat.player : "bot " + bot_in(session, seat);
    const bool privy = viewer == the_umpire || viewer == side;
    table.rows.push_back(
        {name, holder == name ? "" : holder, privy ? join(session.held_orders(side).lines(), "; ") : ""});
  }
  return without_blank_columns(std::move(table));
}

Json full_status_json(Session& session, Viewer viewer) {
  Json status = status_json(session, viewer);
  status["title"] = session.program().title;
  status["sides"] = Json::array();
  for (const SideId side : session.state().sides()) {
    const Seat& seat = session.state().seats.at(side);
    Json entry = {{"side", session.side_name(side)},
                  {"player", seat.bot == person ? seat.player : ""},
                  {"bot", bot_in(session, seat)}};
    if (viewer == the_umpire || viewer == side) entry["held"] = session.held_orders(side).lines();
    status["sides"].push_back(entry);
  }
  status["due"] = Json::array();
  for (const Due& due : effects_due(session.state(), viewer)) {
    status["due"].push_back({{"effect", due.effect},
                             {"on", due.on},
                             {"last_turn", due.last_turn == none ? Json() : Json(due.last_turn)}});
  }
  return status;
}

int run_status(const Arguments& arguments) {
  Game game = open_game(arguments, Access::read);
  Session& session = game.session();
  const Viewer viewer = viewer_of(arguments, session);
  if (arguments.json()) {
    print_json(full_status_json(session, viewer));
    return exit_success;
  }
  print_line(fmt::format("{}, turn {}", session.program().title, std::max(session.turn(), 1)));
  print_line(moment_of(session), Style::bold);
  print_waiting(session, viewer, arguments.has("--guide"));
  if (session.over()) return exit_success;
  if (const Table seats = seats_table(session, viewer); seats.columns.size() > 1) {
    print("\n" + write_text(seats));
  }
  if (const Table due = effects_table(session.state(), viewer); !due.rows.empty()) {
    print("\n" + write_text(due));
  }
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
                        json_option()},
          .examples = {"muster status club.muster", "muster status club.muster --as Ann"},
          .run = run_status};
}

}  // namespace muster
