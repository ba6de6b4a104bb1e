#include "publish/report/order_forms.hpp"

#include <algorithm>

#include "game/sheets/letters.hpp"
#include "game/sheets/rehearsal.hpp"
#include "game/sheets/usage.hpp"
#include "game/sheets/values/splits.hpp"
#include "publish/document/words.hpp"
#include "publish/report/samples.hpp"
#include "publish/rulebook/parts.hpp"

namespace muster {
namespace {

/// A stamp, and a sample of each answer and order. Those that have none are left in `offers`.
std::string sheet_text(Session& session, SideId side, std::vector<Offer>& offers) {
  State& state = session.state();
  std::string sheet = stamp_line(stamp_for_reply(session, side)) + "\n";
  for (const Request* request : awaited_from(session, side, RequestType::answer)) {
    const auto example =
        sample_of(state, session.program().questions[request->question], request->context, side);
    sheet += "# " + spaced(request->label) + ": " + example.value_or("") + "\n";
  }
  const std::string ending = offers.empty() ? "" : "# pass\n";
  std::erase_if(offers, [&](const Offer& offer) {
    const Order& order = session.program().orders[offer.order];
    if (order.only_agrees) return true;
    std::vector<Word> given{state.side_thing(side)};
    given.insert(given.end(), offer.supplied.begin(), offer.supplied.end());
    const std::optional<std::string> sample = sample_of(state, order, given, side);
    if (sample) sheet += "# " + *sample + "\n";
    return sample.has_value();
  });
  return sheet + ending;
}

/// The rulebook's example of each.
std::vector<std::string> book_examples(Session& session, SideId side, const std::vector<Offer>& offers) {
  if (offers.empty()) return {};
  Edition edition(*session.rules(), terms_of(session));
  std::vector<std::string> examples;
  for (const Offer& offer : offers) {
    const Node* order = edition.declaration_of(Syntax::order, session.program().orders[offer.order].name);
    if (order != nullptr)
      examples.push_back(example_for(session, side, examples_of(edition, ast::Order{*order}).front()));
  }
  return examples;
}

std::string how_to_answer(Session& session, const Request& request) {
  State& state = session.state();
  const Question& question = session.program().questions[request.question];
  if (!request.side.is_side()) return join(reply_help(state, request), "\n");
  std::string help;
  if (question.parameters.size() == 1 && question.patterns.empty())
    help = "Answer with " + first_choices(state, request) + ".";
  if (const auto sample = sample_of(state, question, request.context, request.side.side()))
    help = after_lead(
        help, "For example, write " + in_quotation_marks(spaced(request.label) + ": " + *sample) + ".");
  const std::vector<std::string> others = book_examples(session, request.side.side(), request.offers);
  return others.empty() ? help
                        : after_lead(help, "Before you answer, you may also give orders such as " +
                                               in_a_series(others, "or") + ".");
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

}  // namespace

std::string example_for(Session& session, SideId side, const std::string& example) {
  const std::string own = session.side_name(side);
  std::string text = example;
  for (const SideId other : session.state().sides()) {
    // A name inside another, as in "Rome Army 1", is better left.
    const bool is_last = text.ends_with(' ' + own) || text == own;
    if (is_last && !mentions(text, session.side_name(other)))
      text.replace(text.size() - own.size(), own.size(), session.side_name(other));
  }
  return in_quotation_marks(text);
}

std::vector<const Request*> awaited_from(Session& session, Viewer side, RequestType type) {
  std::vector<const Request*> requests = session.waiting();
  std::erase_if(requests,
                [&](const Request* request) { return request->side != side || request->type != type; });
  return requests;
}

std::vector<Offer> coming_offers(Session& session, SideId side, bool is_for_next_turn) {
  const Program& program = session.program();
  std::vector<Offer> offers;
  if (!session.state().is_in_play(side)) return offers;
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
    const bool has_had_it = !session.at_turn_start() && phase == session.state().clock.phase &&
                            (session.state().had_their_go & only(side)) != 0;
    const bool is_later = std::ranges::count(left, phase) > 0 && !has_had_it;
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

Blocks prompt_blocks(const std::vector<std::string>& lines) {
  Blocks blocks;
  if (!lines.empty()) blocks.emplace_back(Paragraph{lines.front()});
  if (lines.size() > 1) blocks.emplace_back(Bullets{{lines.begin() + 1, lines.end()}});
  return blocks;
}

Blocks question_blocks(Session& session, const Request& request) {
  Document part;
  part.add_all(prompt_blocks(split_at(request.prompt, '\n')));
  part.add(Paragraph{how_to_answer(session, request), true});
  return std::move(part.blocks);
}

Blocks open_questions(Session& session, Viewer viewer) {
  Document part;
  if (viewer == the_public) return {};
  if (viewer == the_umpire) part.add_all(unless_empty(awaited_table(session)));
  for (const Request* request : awaited_from(session, viewer, RequestType::answer))
    part.add_section(capitalised(spaced(request->label)), question_blocks(session, *request), 2);
  return std::move(part.blocks);
}

Blocks order_sheet(Session& session, SideId side) {
  State& state = session.state();
  if (session.over() || !state.is_in_play(side)) return {};
  Document part;
  if (std::vector<std::string> held = session.held_orders(side).lines(state); !held.empty()) {
    part.add(
        Paragraph{"The umpire holds these for you. A new sheet replaces the orders that have not yet run."});
    part.add(Bullets{std::move(held)});
  }
  const bool is_for_next_turn = stamp_for_reply(session, side).turn != session.turn();
  std::vector<Offer> offers = coming_offers(session, side, is_for_next_turn);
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

  if (const std::vector<std::string> others = book_examples(session, side, offers); !others.empty())
    part.add(Paragraph{"When the time comes, you can also write orders such as " + in_a_series(others, "or") +
                       "."});
  if (state.sides().size() > 1) {
    part.add(Paragraph{sheets::how_to_write_a_letter, true});
  }
  return std::move(part.blocks);
}

}  // namespace muster
