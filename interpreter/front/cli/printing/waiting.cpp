#include "front/cli/printing/waiting.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/standings.hpp"
#include "engine/words/describe.hpp"
#include "front/cli/json.hpp"
#include "game/sheets/usage.hpp"
#include "publish/view/overview.hpp"

namespace muster {
namespace {

std::vector<const Request*> waiting_for(Session& session, Viewer viewer) {
  std::vector<const Request*> requests = session.waiting();
  if (viewer == the_umpire) return requests;
  std::erase_if(requests, [&](const Request* request) { return request->side != viewer; });
  return requests;
}

std::string prompt_of(Session& session, const Request& request) {
  State& state = session.state();
  switch (request.type) {
    case RequestType::orders: return request.single ? "one order, or pass" : "orders";
    case RequestType::answer: return request.prompt.empty() ? spaced(request.label) : request.prompt;
    case RequestType::dice: {
      const Type dice{.tag = Tag::dice};
      return fmt::format("roll {} for {}", describe(state, pack(request.dice), &dice, the_umpire),
                         request.label);
    }
    case RequestType::card: return "draw from " + request.label;
    case RequestType::pick: break;
  }
  return "pick at random for " + request.label;
}

std::vector<std::string> guide_to(Session& session, const Request& request) {
  if (request.type != RequestType::orders) return reply_help(session.state(), request);
  std::vector<std::string> lines;
  for (const Offer& offer : request.offers) {
    for (std::string& line : usage_of(session.program().orders[offer.order]))
      lines.push_back(std::move(line));
  }
  return lines;
}

std::vector<std::string> winners_of(Session& session) {
  std::vector<std::string> names;
  for (const Standing& standing : standings(session.state(), the_umpire)) {
    if (standing.leads) names.push_back(session.side_name(standing.side));
  }
  return names;
}

void print_ending(Session& session, Viewer viewer) {
  const std::vector<std::string> winners = winners_of(session);
  print_line(winners.empty() ? "The game is over, with no winner."
                             : fmt::format("The game is over: {} won.", in_a_series(winners)));
  const Table table = standings_table(session.state(), viewer);
  if (!table.rows.empty()) print("\n" + write_text(table));
}

void print_request(Session& session, const Request& request, Viewer viewer, bool guide) {
  const std::string id = viewer == the_umpire ? fmt::format("{:3} ", request.id) : " ";
  const std::string indent = "\n" + std::string(id.size() + 3, ' ');
  print(id, Style::faint);
  const std::string side = session.side_name(request.side);
  print(" " + side, Style::bold);
  if (request.side != the_umpire) {
    const std::string& player = session.state().seats[request.side.side()].player;
    if (!player.empty() && player != side) print(" (" + player + ")");
  }
  print(": " + join(split_at(prompt_of(session, request), '\n'), indent));
  if (guide) {
    for (const std::string& line : guide_to(session, request)) print(indent + line, Style::faint);
  }
  print_line();
}

}  // namespace

std::string moment_of(Session& session) {
  if (session.turn() == 0) return "Setup";
  std::string date = date_of(session.state());
  if (session.over()) return date;
  return fmt::format("{}: {}", date,
                     session.at_turn_start() ? "about to begin" : spaced(session.state().phase_name()));
}

std::string wanted_by(const Request& request) {
  switch (request.type) {
    case RequestType::orders: return "orders";
    case RequestType::answer: return request.label;
    case RequestType::dice: return "dice";
    case RequestType::card: return "card";
    case RequestType::pick: break;
  }
  return "pick";
}

void print_waiting(Session& session, Viewer viewer, bool guide) {
  if (session.over()) return print_ending(session, viewer);
  const std::vector<const Request*> requests = waiting_for(session, viewer);
  if (requests.empty() && viewer == the_umpire) print_line(waiting_summary(session));
  if (requests.empty() && viewer.is_side())
    print_line("Nothing is wanted from " + session.side_name(viewer) + ".");
  if (requests.empty()) return;
  const auto like_the_last = [&, last = guide_to(session, *requests.back())](const Request* request) {
    return request->type != RequestType::orders && guide_to(session, *request) == last;
  };
  const bool shared_guide = std::all_of(requests.begin(), requests.end(), like_the_last);
  print_line("Waiting for");
  for (const Request* request : requests) {
    const bool guided =
        shared_guide ? request == requests.back() : guide || (request->single && requests.size() == 1);
    print_request(session, *request, viewer, guided);
  }
}

std::vector<std::string> awaited_names(Session& session) {
  std::vector<std::string> names;
  for (const Request* request : session.waiting()) {
    const std::string name = session.side_name(request->side);
    if (std::find(names.begin(), names.end(), name) == names.end()) names.push_back(name);
  }
  return names;
}

std::string waiting_summary(Session& session) {
  if (session.over()) return "The game is over.";
  std::vector<std::string> names = awaited_names(session);
  std::replace(names.begin(), names.end(), std::string("umpire"), std::string("the umpire"));
  return names.empty() ? "Ready to advance." : fmt::format("Waiting for {}.", in_a_series(names));
}

Json status_json(Session& session, Viewer viewer) {
  Json waiting = Json::array();
  for (const Request* request : waiting_for(session, viewer)) {
    Json entry = Json::object();
    if (viewer == the_umpire) entry["id"] = request->id;
    entry["side"] = session.side_name(request->side);
    entry["for"] = wanted_by(*request);
    entry["prompt"] = prompt_of(session, *request);
    entry["guide"] = guide_to(session, *request);
    waiting.push_back(entry);
  }
  Json status = {{"turn", std::max(session.turn(), 1)},
                 {"date", date_of(session.state())},
                 {"phase", session.state().phase_name()},
                 {"over", session.over()},
                 {"waiting", waiting}};
  if (session.over()) status["winners"] = winners_of(session);
  return status;
}

}  // namespace muster
