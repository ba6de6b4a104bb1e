#include "publish/report/briefing.hpp"

#include <algorithm>

#include "engine/choices.hpp"
#include "engine/words/describe.hpp"
#include "game/sheets/usage.hpp"
#include "publish/document/words.hpp"
#include "publish/report/order_forms.hpp"
#include "publish/rulebook/edition.hpp"
#include "publish/view/briefs.hpp"
#include "publish/view/news.hpp"
#include "publish/view/overview.hpp"

namespace muster {
namespace {

constexpr const char* blank_line = "________________";

Document empty_briefing(Session& session, const std::string& readers) {
  return {.title = session.program().title + ": briefing",
          .subtitle = turn_title(session.turn(), date_of(session.state())) + ". " + readers,
          .for_chat = true};
}

/// Boxes to tick, or a gap for each item's count, where the reader can tell the choices beforehand.
std::string room_for(State& state, const Request& request, const Parameter& parameter, Viewer reader) {
  constexpr std::size_t most_choices = 16;
  const Type* type = parameter.type;
  if (type->is(Tag::boolean)) return "☐";
  if (parameter.reads != 0 || parameter.describe != absent) return blank_line;
  std::vector<Word> earlier = request.context;
  if (parameter.domain != absent)
    earlier.resize(state.program->functions[parameter.domain].parameters.size(), none);
  std::vector<Word> choices = candidates(state, parameter, earlier, reader).value_or(std::vector<Word>());
  choices.erase(std::unique(choices.begin(), choices.end()), choices.end());
  std::vector<std::string> parts;
  for (const Word choice : choices) {
    const Type* item = type->item != nullptr ? type->item : type;
    if (!is_known(state, choice, item, reader)) continue;
    // No-break spaces keep a box with its name.
    std::string name = join(split_at(describe(state, choice, item, reader), ' '), "\u00A0");
    parts.push_back((type->is(Tag::bag) ? "___\u00A0" : "☐\u00A0") + name);
  }
  return parts.empty() || parts.size() > most_choices ? blank_line : join(parts, " \u2003");
}

/// What all the readers are shown alike.
template <class Item, class Show>
std::vector<Item> common_to(const std::vector<Viewer>& readers, const Show& show) {
  std::vector<Item> items = show(readers.front());
  for (const Viewer other : std::span(readers).subspan(1)) {
    const std::vector<Item> his = show(other);
    std::erase_if(items, [&](const Item& item) { return std::ranges::count(his, item) == 0; });
  }
  return items;
}

Table result_slip(Session& session, Edition& edition, const Request& request,
                  const std::vector<Viewer>& readers) {
  Table slip{.columns = {"Entry", "Result", "What to write"}};
  for (const Parameter& parameter : session.program().questions[request.question].parameters) {
    const std::vector room = common_to<std::string>(readers, [&](Viewer reader) {
      return std::vector{room_for(session.state(), request, parameter, reader)};
    });
    const std::string expected = parameter.doc.empty()
                                     ? as_sentence(expected_of(edition.program(), parameter.type))
                                     : edition.filled(parameter.doc);
    slip.rows.push_back({capitalised(spaced(parameter.name)), room.empty() ? blank_line : room.front(),
                         on_one_line(expected)});
  }
  return slip;
}

void add_rosters(Document& document, std::vector<Table> rosters) {
  if (rosters.empty()) return;
  document.add(Heading{"The forces: mark off their losses", 2});
  for (Table& roster : rosters) document.add(std::move(roster));
}

void add_battle(Document& document, Session& session, const Request& request,
                const std::vector<Brief>& briefs, const std::vector<Viewer>& readers) {
  State& state = session.state();
  Edition edition(*session.rules(), terms_of(session));
  document.add(Heading{"The battle", 1, !document.blocks.empty()});
  document.add_all(prompt_blocks(
      common_to<std::string>(readers, [&](Viewer reader) { return lines_for(state, briefs, reader); })));
  add_rosters(document,
              common_to<Table>(readers, [&](Viewer reader) { return rosters_for(state, briefs, reader); }));
  document.add_section("The result, for the umpire", {result_slip(session, edition, request, readers)}, 2);
  if (!request.offers.empty())
    document.add(Paragraph{"Write here anything else that the umpire must enter: " + std::string(blank_line) +
                           blank_line});
}

void add_question(Document& document, Session& session, const Request& request) {
  State& state = session.state();
  Edition edition(*session.rules(), terms_of(session));
  const std::string number =
      request.side == the_umpire ? " (request " + std::to_string(request.id) + ")" : "";
  document.add(Heading{capitalised(spaced(request.label)) + number, 1, !document.blocks.empty()});
  Blocks prompt = question_blocks(session, request);
  const Block help = std::move(prompt.back());
  prompt.pop_back();
  document.add_all(std::move(prompt));
  add_rosters(document, rosters_for(state, briefs_of(state, request), request.side));
  document.add_section(request.side == the_umpire ? "The result" : "Your answer",
                       {result_slip(session, edition, request, {request.side}), help}, 2);
}

}  // namespace

Document briefing(Session& session, const std::vector<const Request*>& questions) {
  Document document = empty_briefing(
      session, "For " + viewer_name(session.state(), questions.at(0)->side) + ": it may hold secrets.");
  for (const Request* request : questions) add_question(document, session, *request);
  return document;
}

std::optional<Document> sides_briefing(Session& session, Viewer reader) {
  const std::string name = viewer_name(session.state(), reader);
  Document document = empty_briefing(
      session, reader == the_public ? "Anyone may read this." : "For " + name + ": it may hold secrets.");
  for (const Request* request : session.waiting()) {
    const std::vector<Brief> briefs = briefs_of(session.state(), *request);
    if (includes(briefed_by(briefs), reader)) add_battle(document, session, *request, briefs, {reader});
  }
  for (const Request* request : awaited_from(session, reader, RequestType::answer))
    add_question(document, session, *request);
  return document.blocks.empty() ? std::nullopt : std::optional(document);
}

std::optional<Document> shared_briefing(Session& session, const std::vector<const Request*>& requests) {
  Document document = empty_briefing(session, "All who fight a battle may read its page.");
  for (const Request* request : requests) {
    const std::vector<Brief> briefs = briefs_of(session.state(), *request);
    std::vector<Viewer> players;
    for (const SideId side : session.state().sides()) {
      if (includes(briefed_by(briefs), side)) players.emplace_back(side);
    }
    if (!players.empty()) add_battle(document, session, *request, briefs, players);
  }
  return document.blocks.empty() ? std::nullopt : std::optional(document);
}

}  // namespace muster
