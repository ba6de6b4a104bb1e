#include "service/internal/views.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/standings.hpp"
#include "engine/words/describe.hpp"
#include "game/play/audience.hpp"
#include "game/sheets/usage.hpp"
#include "publish/view/moment.hpp"
#include "publish/view/overview.hpp"
#include "service/internal/saved_sheets.hpp"
#include "support/text.hpp"

namespace muster::service {
namespace {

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

std::string prompt_of(Session& session, const Request& request) {
  switch (request.type) {
    case RequestType::orders:
      if (request.is_on_arrival) return "orders, at any time";
      return !request.single ? "orders" : request.is_compulsory ? "one order" : "one order, or pass";
    case RequestType::answer: return request.prompt.empty() ? spaced(request.label) : request.prompt;
    case RequestType::dice: {
      const Type dice{.tag = Tag::dice};
      return fmt::format("roll {} for {}", describe(session.state(), pack(request.dice), &dice, the_umpire),
                         request.prompt);
    }
    case RequestType::card: return "draw from " + request.prompt;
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

std::string awaited_players(Session& session, const Request& request) {
  if (!request.side.is_side()) return {};
  const std::vector<std::string>& some = session.held_orders(request.side.side()).awaited;
  return request.type == RequestType::orders && !some.empty()
             ? join(some, "+")
             : session.state().seats[request.side.side()].player;
}

Awaited awaited_of(Session& session, const Request& request, Viewer viewer) {
  return {.id = viewer == the_umpire ? std::optional(request.id) : std::nullopt,
          .side = session.side_name(request.side),
          .player = awaited_players(session, request),
          .wanted = wanted_by(request),
          .prompt = prompt_of(session, request),
          .guide = guide_to(session, request),
          .wants_orders = request.type == RequestType::orders,
          .wants_one_order = request.single};
}

/// Every side is asked for a turn's orders, but it is a secret who is asked a question, and what he himself
/// is asked about.
void add_for_playing_umpire(Progress& progress, Session& session, const Request& request) {
  if (request.side == the_umpire) {
    const bool briefs =
        request.question != absent && session.program().questions[request.question].briefing != absent;
    const std::string safe_way =
        briefs ? "`briefing --all --out DIR` writes the players' pages, and shows you none; " : "";
    progress.waiting.push_back({.id = request.id,
                                .side = "umpire",
                                .wanted = wanted_by(request),
                                .prompt = spaced(wanted_by(request)) + " (" + safe_way +
                                          "`status --as umpire` shows it, with its secrets)"});
  } else if (request.type == RequestType::orders && !request.single) {
    Awaited& awaited = progress.waiting.emplace_back(awaited_of(session, request, the_public));
    awaited.guide.clear();
  } else {
    progress.awaits_others = true;
  }
}

bool is_story(const Event& event) {
  switch (event.type) {
    case EventType::roll:
    case EventType::card: return event.audience != only_umpire;
    case EventType::phase:
    case EventType::question:
    case EventType::payment:
    case EventType::change:
    case EventType::mark:
    case EventType::sighting: return false;
    default: return true;
  }
}

}  // namespace

Progress progress_of(Transaction& transaction) {
  Session session = SavedSheets(transaction.game()).with_finished();
  const Viewer viewer = transaction.viewer();
  const Moment moment = moment_of(session);
  Progress progress{.viewer = viewer,
                    .side = viewer.is_side() ? session.side_name(viewer) : "",
                    .title = session.program().title,
                    .turn = std::max(moment.turn, 1),
                    .date = moment.date,
                    .phase = moment.phase,
                    .moment = moment.heading(),
                    .is_over = session.over()};
  for (const Request* request : session.waiting()) {
    if (viewer == the_umpire || request->side == viewer) {
      progress.waiting.push_back(awaited_of(session, *request, viewer));
    } else if (transaction.is_playing_umpire()) {
      add_for_playing_umpire(progress, session, *request);
    }
  }
  progress.is_umpires = viewer == the_umpire || transaction.is_playing_umpire();
  progress.deadline = progress.is_over ? std::nullopt : transaction.game().logbook().deadline(session.turn());
  if (!progress.is_over) return progress;
  for (const Standing& standing : standings(session.state(), the_umpire)) {
    if (standing.leads) progress.winners.push_back(session.side_name(standing.side));
  }
  progress.standings = standings_table(session.state(), viewer);
  return progress;
}

News news_of(Session& session, std::span<const Step> steps, Viewer viewer, Detail detail) {
  std::vector<std::string> sides(session.state().seats.size());
  for (const SideId side : session.state().sides()) sides[side] = session.side_name(side);
  News news;
  for (const Step& step : steps) {
    const std::vector<Event> announcements = step.announcements();
    for (const Event& event : announcements.empty() ? step.events : announcements) {
      if (!includes(event.audience, viewer) || (detail == Detail::story && !is_story(event))) continue;
      NewsItem& item = news.emplace_back(
          NewsItem{.turn = event.turn,
                   .date = step.date,
                   .phase = event.phase,
                   .heading = event.turn == 0       ? "Setup"
                              : event.phase.empty() ? step.date
                                                    : fmt::format("{}: {}", step.date, spaced(event.phase)),
                   .type = std::string(name_of(event.type)),
                   .text = text_of(event, viewer),
                   .rule = event.rule.to(viewer)});
      if (viewer != the_umpire) continue;
      item.audience = audience_names(event.audience, sides, viewer);
      item.audience_label = audience_label(event.audience, sides, viewer);
    }
  }
  return news;
}

InputRecord record_of(const Step& step, Viewer viewer) {
  return {.number = viewer == the_umpire ? std::optional(step.number) : std::nullopt,
          .turn = step.turn,
          .date = step.date,
          .side = step.speaker.empty() ? "umpire" : step.speaker,
          .written = write_input(step),
          .text = text_of(step.input.action),
          .is_amendment = step.input.is<input::Amend>()};
}

InputRecords records_of(std::span<const Step> steps, Viewer viewer) {
  InputRecords records;
  for (const Step& step : steps) {
    if (step.shown_to(viewer)) records.push_back(record_of(step, viewer));
  }
  return records;
}

}  // namespace muster::service
