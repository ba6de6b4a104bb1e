#include "publish/report/order_forms.hpp"

#include <algorithm>

#include "engine/choices.hpp"
#include "engine/words/describe.hpp"
#include "engine/words/form_words.hpp"
#include "game/sheets/letters.hpp"
#include "game/sheets/rehearsal.hpp"
#include "game/sheets/usage.hpp"
#include "game/sheets/values/splits.hpp"
#include "publish/document/words.hpp"
#include "publish/rulebook/edition.hpp"
#include "publish/view/news.hpp"
#include "publish/view/overview.hpp"

namespace muster {
namespace {

std::vector<const Request*> awaited_from(Session& session, Viewer side, RequestType type) {
  std::vector<const Request*> requests = session.waiting();
  std::erase_if(requests,
                [&](const Request* request) { return request->side != side || request->type != type; });
  return requests;
}

Blocks prompt_blocks(const Request& request) {
  std::vector<std::string> lines = split_at(request.prompt, '\n');
  Document part;
  if (!lines.empty()) part.add(Paragraph{lines.front()});
  if (lines.size() > 1) part.add(Bullets{{lines.begin() + 1, lines.end()}});
  return std::move(part.blocks);
}

/// Something that the side might legally say, or nothing. Rules that fail on a made-up order give none.
std::optional<std::string> example_of(State& state, const Form& form, const std::vector<Word>& given,
                                      SideId side) {
  constexpr int attempts = 12;
  Generator generator{mix(static_cast<std::uint64_t>(state.clock.turn), form.name)};
  State trial = state;
  try {
    for (int attempt = 0; attempt < attempts; ++attempt) {
      std::vector<Word> arguments = given;
      if (!choose_at_random(trial, form, arguments, side, generator)) continue;
      const std::span<const Word> all(arguments);
      return on_one_line(
          describe_form(trial, form, all.first(form.context.size()), all.subspan(form.context.size()), side));
    }
  } catch (const RuleError&) {
    return std::nullopt;
  }
  return std::nullopt;
}

std::string sheet_text(Session& session, SideId side, const std::vector<Offer>& offers) {
  State& state = session.state();
  std::string sheet = stamp_line(stamp_for_reply(session, side)) + "\n";
  for (const Request* request : awaited_from(session, side, RequestType::answer)) {
    const auto example =
        example_of(state, session.program().questions[request->question], request->context, side);
    sheet += "# " + spaced(request->label) + ": " + example.value_or("") + "\n";
  }
  for (const Offer& offer : offers) {
    const Order& order = session.program().orders[offer.order];
    std::vector<Word> given{state.side_thing(side)};
    given.insert(given.end(), offer.supplied.begin(), offer.supplied.end());
    if (order.only_agrees) continue;
    if (const auto example = example_of(state, order, given, side)) sheet += "# " + *example + "\n";
  }
  return offers.empty() ? sheet : sheet + "# pass\n";
}

/// An order's usage, a line for each pattern.
std::string how_to_write(const Order& order) {
  Form form = static_cast<const Form&>(order);
  if (order.only_agrees) form.parameters[order.partner].name = "proposer";
  return join(usage_of(form), "\n");
}

Table awaited_table(Session& session) {
  Table table{.columns = {"Request", "From", "For"}, .caption = "Awaited"};
  for (const Request* request : session.waiting()) {
    const std::string label = spaced(request->label);
    table.rows.push_back({std::to_string(request->id), session.side_name(request->side),
                          request->type == RequestType::orders ? "orders (" + label + ")" : label});
  }
  return table;
}

Table result_form(Edition& edition, const Question& question) {
  Table form{.columns = {"Entry", "Result", "What to write"}};
  for (const Parameter& parameter : question.parameters) {
    const std::string expected = parameter.doc.empty() ? expected_of(edition.program(), parameter.type)
                                                       : edition.filled(parameter.doc);
    form.rows.push_back({spaced(parameter.name), std::string(16, '_'),
                         on_one_line(expected) + (parameter.fallback == absent ? " (needed)" : "")});
  }
  return form;
}

}  // namespace

std::vector<Offer> coming_offers(Session& session, SideId side, bool is_for_next_turn) {
  const Program& program = session.program();
  std::vector<Offer> offers;
  const auto add = [&](const Offer& offer) {
    const auto same = [&](const Offer& other) { return other.order == offer.order; };
    if (!program.orders[offer.order].by_umpire && std::none_of(offers.begin(), offers.end(), same))
      offers.push_back(offer);
  };
  for (const Request* request : session.engine().requests()) {
    if (request->side == side) std::for_each(request->offers.begin(), request->offers.end(), add);
  }
  const std::vector<PhaseId> left = sheets::phases_to_come(session.state(), side);
  for (const PhaseId phase : program.phases.ids()) {
    const bool is_later = std::ranges::count(left, phase) > 0 &&
                          (session.at_turn_start() || phase != session.state().clock.phase);
    if (session.turn() == 0 || (!is_later && !is_for_next_turn)) continue;
    for (const OrderId order : program.phases[phase].orders) {
      // One whose first parameter comes from the rules makes sense only when it is offered.
      if (program.orders[order].parameters.empty() || sheets::is_written(program.orders[order], 0))
        add({order});
    }
  }
  return offers;
}

Stamp stamp_for_reply(Session& session, SideId side) {
  Stamp stamp = session.stamp(side);
  const std::vector<Request*> open = session.engine().requests();
  const auto is_own = [&](const Request* request) { return request->side == side; };
  const bool is_done =
      !session.over() && std::ranges::none_of(open, is_own) && coming_offers(session, side, false).empty();
  stamp.turn += is_done && !session.at_turn_start() ? 1 : 0;
  return stamp;
}

Blocks open_questions(Session& session, Viewer viewer) {
  Document part;
  if (viewer == the_public) return {};
  if (viewer == the_umpire) part.add_all(unless_empty(awaited_table(session)));
  for (const Request* request : awaited_from(session, viewer, RequestType::answer)) {
    part.add(Heading{capitalised(spaced(request->label)), 2});
    part.add_all(prompt_blocks(*request));
    part.add(Paragraph{join(reply_help(session.state(), *request), "\n"), true});
  }
  return std::move(part.blocks);
}

Blocks order_sheet(Session& session, SideId side) {
  State& state = session.state();
  if (session.over() || !state.world.exists(state.side_thing(side))) return {};
  Document part;
  if (std::vector<std::string> held = session.held_orders(side).lines(state); !held.empty()) {
    part.add(
        Paragraph{"The umpire holds these for you. A new sheet replaces the orders that have not yet run."});
    part.add(Bullets{std::move(held)});
  }
  const bool is_for_next_turn = stamp_for_reply(session, side).turn != session.turn();
  const std::vector<Offer> offers = coming_offers(session, side, is_for_next_turn);
  if (awaited_from(session, side, RequestType::answer).empty() && (offers.empty() || is_for_next_turn)) {
    part.add(Paragraph{
        std::string("Nothing is wanted from you just now.") +
        (offers.empty() ? ""
                        : " If you like, send your sheet for the next turn, and the umpire will hold it.")});
    if (offers.empty()) return std::move(part.blocks);
  }
  part.add(
      Paragraph{"Copy this, keep its first line, and write one order or answer to a line. Those that begin "
                "with # are only examples, and are not obeyed."});
  part.add(Verbatim{sheet_text(session, side, offers)});

  Bullets forms;
  for (const Offer& offer : offers)
    forms.items.push_back(how_to_write(session.program().orders[offer.order]));
  if (!forms.items.empty()) part.add_section("How orders are written", {std::move(forms)}, 3);
  if (state.sides().size() > 1) {
    part.add(Paragraph{sheets::how_to_write_a_letter, true});
  }
  return std::move(part.blocks);
}

Document briefing(Session& session, const std::vector<const Request*>& questions) {
  State& state = session.state();
  Document document{.title = session.program().title + ": briefing",
                    .subtitle = turn_title(session.turn(), date_of(state)) + ". For " +
                                viewer_name(state, questions.at(0)->side) + ": it may hold secrets.",
                    .for_chat = true};
  Edition edition(*session.rules(), terms_of(session));
  for (const Request* request : questions) {
    const std::string number =
        request->side == the_umpire ? " (request " + std::to_string(request->id) + ")" : "";
    document.add(Heading{capitalised(spaced(request->label)) + number, 1, request != questions.front()});
    document.add_all(prompt_blocks(*request));
    document.add_section("The result",
                         {result_form(edition, session.program().questions[request->question]),
                          Paragraph{join(reply_help(state, *request), "\n"), true}},
                         2);
  }
  return document;
}

}  // namespace muster
