#include "front/cli/printing/news.hpp"

#include <fmt/core.h>

#include <array>

#include "front/cli/json.hpp"

namespace muster {
namespace {

bool is_story(const Event& event) {
  switch (event.type) {
    case EventType::roll:
    case EventType::card: return event.audience != only_umpire;
    case EventType::question:
    case EventType::payment:
    case EventType::change:
    case EventType::sighting: return false;
    default: return true;
  }
}

std::vector<std::string> audience_names(Session& session, Audience audience) {
  if (audience == everyone) return {"everyone"};
  std::vector<std::string> names;
  for (const SideId side : session.state().sides()) {
    if (includes(audience, side)) names.push_back(session.side_name(side));
  }
  if (names.empty()) names.emplace_back("umpire");
  return names;
}

Json event_json(Session& session, const Event& event, Viewer viewer) {
  Json json = {{"turn", event.turn},
               {"phase", event.phase},
               {"type", name_of(event.type)},
               {"text", text_of(event, viewer)},
               {"rule", event.rule.to(viewer)}};
  if (viewer == the_umpire) json["audience"] = audience_names(session, event.audience);
  return json;
}

void print_changed_events(const std::vector<Event>& events, Viewer viewer, std::string_view mark,
                          Style style) {
  for (const Event& event : events) {
    if (event.type == EventType::phase) continue;
    print_line(fmt::format("  {} turn {}: {}", mark, event.turn, on_one_line(text_of(event, viewer))), style);
  }
}

}  // namespace

std::string event_line(Session& session, const Event& event, Viewer viewer) {
  std::string text = join(split_at(text_of(event, viewer), '\n'), "\n    ");
  if (event.type == EventType::refusal && !event.rule.to(viewer).empty())
    text += fmt::format(" (rule {})", event.rule.to(viewer));
  if (viewer != the_umpire || event.audience == everyone) return text;
  return fmt::format("[{}] {}", join(audience_names(session, event.audience), ", "), text);
}

void print_news(Session& session, const Steps& steps, Viewer viewer, Detail detail, Headings& headings) {
  for (const Step& step : steps) {
    for (const Event& event : step.events) {
      if (!includes(event.audience, viewer) || event.type == EventType::phase) continue;
      if (detail == Detail::story && !is_story(event)) continue;
      headings.show(event.turn == 0 ? "Setup" : fmt::format("{}: {}", step.date, spaced(event.phase)));
      print_line("  " + event_line(session, event, viewer),
                 event.type == EventType::refusal ? Style::warning : Style::plain);
    }
  }
}

Json news_json(Session& session, const Steps& steps, Viewer viewer) {
  Json events = Json::array();
  for (const Step& step : steps) {
    for (const Event& event : step.events) {
      if (includes(event.audience, viewer)) events.push_back(event_json(session, event, viewer));
    }
  }
  return events;
}

void print_input(const Step& step, std::string_view mark) {
  constexpr std::size_t max_amendment_lines = 12;
  std::vector<std::string> lines = split_at(write_input(step), '\n');
  if (step.input.is<input::Amend>() && lines.size() > max_amendment_lines) {
    const auto hidden = static_cast<std::int64_t>(lines.size() - max_amendment_lines);
    lines.resize(max_amendment_lines);
    lines.push_back(fmt::format("({}, which `transcript` shows)", counted(hidden, "more line")));
  }
  print_line(fmt::format("{} {}", mark, join(lines, "\n" + std::string(mark.size() + 1, ' '))));
}

Json input_json(const Step& step) {
  return {{"turn", step.turn},
          {"date", step.date},
          {"side", step.speaker.empty() ? "umpire" : step.speaker},
          {"input", write_input(step)},
          {"text", text_of(step.input.action)}};
}

void print_revision(Session& session, const Revision& revision, Detail detail) {
  if (!revision.rejected.empty())
    print_line("These inputs no longer fit, and were left out:", Style::warning);
  for (const RejectedInput& rejected : revision.rejected) {
    print_input(rejected.step, fmt::format("{:4} ", rejected.step.number));
    print_line("      because " + rejected.reason);
  }
  std::vector<std::string> readers;
  for (const ChangedNews& news : revision.news) {
    readers.push_back(news.viewer == the_public ? "the public" : session.side_name(news.viewer));
    if (detail == Detail::story) continue;
    print_line(fmt::format("Tell {}:", readers.back()), Style::bold);
    print_changed_events(news.withdrawn, news.viewer, "no longer,", Style::bad);
    print_changed_events(news.added, news.viewer, "instead,  ", Style::good);
  }
  print_line(readers.empty() ? "Nobody's report changes."
                             : fmt::format("Reports change for {}.", in_a_series(readers)));
}

Json revision_json(Session& session, const Revision& revision) {
  Json json = {{"removed", Json::array()},
               {"added", Json::array()},
               {"misfits", Json::array()},
               {"changed", Json::array()}};
  for (const Step& step : revision.removed) json["removed"].push_back(input_json(step));
  for (const Step& step : revision.added) json["added"].push_back(input_json(step));
  for (const RejectedInput& rejected : revision.rejected) {
    Json entry = input_json(rejected.step);
    entry["number"] = rejected.step.number;
    entry["reason"] = rejected.reason;
    json["misfits"].push_back(entry);
  }
  for (const ChangedNews& news : revision.news) {
    json["changed"].push_back(
        {{"side", news.viewer == the_public ? "public" : session.side_name(news.viewer)},
         {"withdrawn", news_json(session, {{.events = news.withdrawn}}, news.viewer)},
         {"added", news_json(session, {{.events = news.added}}, news.viewer)}});
  }
  return json;
}

}  // namespace muster
