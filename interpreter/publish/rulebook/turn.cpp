// The course of a game: its calendar, the phases of a turn, how to take part in one, and the score.
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "engine/machine/machine.hpp"
#include "game/sheets/letters.hpp"
#include "program/names.hpp"
#include "publish/document/words.hpp"
#include "publish/rulebook/parts.hpp"
#include "publish/view/world_tables.hpp"

namespace muster {
namespace {

/// A counter with its first and last values. An open one has no last.
struct Dial {
  GlobalId global = absent;
  Word first = 0;
  std::optional<Word> last;
  Word opening = 0;  ///< in the first turn
};

/// Outermost first.
std::vector<Dial> dials_of(Edition& edition) {
  const Program& program = edition.program();
  std::vector<Dial> dials;
  for (const Declaration& declaration : edition.rules().declarations) {
    const std::optional calendar = ast::as<ast::Calendar>(declaration.node);
    for (const ast::Counter counter : calendar ? calendar->counters() : ast::ListOf<ast::Counter>()) {
      Dial& dial = dials.emplace_back(Dial{find_named(program.globals, counter.name())});
      dial.opening = edition.opening().state.world.globals[dial.global];
      const std::optional range = ast::as<ast::Range>(counter.values());
      if (!range) {
        dial.last = std::ssize(program.enumerations[program.globals[dial.global].type->index].members) - 1;
        continue;
      }
      const std::optional<VisibleValue> first = edition.constant(range->low());
      dial.first = first ? first->value : dial.opening;
      if (const std::optional<VisibleValue> last = edition.constant(range->high())) dial.last = last->value;
    }
  }
  return dials;
}

/// Of a calendar that has a `from` or a `to`.
std::string span_in_words(Edition& edition) {
  const auto moment = [&](const char* lead, ast::NodeList values) {
    std::string text;
    for (const Node& node : values) {
      if (const std::optional<VisibleValue> value = edition.constant(&node))
        text += ' ' + edition.words(*value);
    }
    return text.empty() ? text : lead + text;
  };
  for (const Declaration& declaration : edition.rules().declarations) {
    const std::optional calendar = ast::as<ast::Calendar>(declaration.node);
    const std::string span =
        calendar ? moment(" from", calendar->first()) + moment(" to", calendar->last()) : "";
    if (!span.empty()) return "The game runs" + span + ".";
  }
  return {};
}

std::string calendar_in_words(Edition& edition) {
  std::vector<std::string> counters;
  for (const Dial& dial : dials_of(edition)) {
    const Global& counter = edition.program().globals[dial.global];
    const auto words = [&](Word value) { return edition.words({value, counter.type}); };
    std::string values = dial.last ? words(dial.first) + " to " + words(*dial.last) : "";
    if (counter.type->is(Tag::enumeration) && dial.last) {
      std::vector<std::string> members;
      for (Word member = dial.first; member <= *dial.last; ++member)
        members.push_back(edition.program().enumerations[counter.type->index].members[member].shown);
      values = join(members, ", ");
    }
    counters.insert(counters.begin(), spaced(counter.name) + (values.empty() ? "" : " (" + values + ")"));
  }
  return counters.empty()
             ? ""
             : after_lead("A turn is one " + join(counters, " of a ") + ".", span_in_words(edition));
}

bool holds_on(State& state, FunctionId condition, Dial dial, Word value) {
  state.world.globals[dial.global] = value;
  const bool holds = evaluate(state, condition) != 0;
  state.world.globals[dial.global] = dial.opening;
  return holds;
}

/// Nothing if it is never played; empty if it always is.
std::optional<std::string> when_played(Edition& edition, PhaseId phase) {
  constexpr Word most_tried = 1000;
  constexpr std::size_t most_listed = 4;
  const FunctionId condition = edition.program().phases[phase].condition;
  const auto counters = edition.figures().timetable.find(phase);
  if (condition == absent) return "";
  if (counters == edition.figures().timetable.end() || counters->second.size() > 1) return "Some turns";
  if (counters->second.empty())
    return evaluate(edition.opening().state, condition) != 0 ? std::optional<std::string>("") : std::nullopt;

  const std::vector<Dial> dials = dials_of(edition);
  const Dial dial = *std::ranges::find(dials, counters->second.front(), &Dial::global);
  if (!dial.last || *dial.last - most_tried > dial.first) return "Some turns";
  const Global& counter = edition.program().globals[dial.global];
  std::vector<std::string> played;
  std::vector<std::string> skipped;
  for (Word value = dial.first; value <= *dial.last; ++value) {
    (holds_on(edition.opening().state, condition, dial, value) ? played : skipped)
        .push_back(edition.words({value, counter.type}));
  }
  if (played.empty()) return std::nullopt;
  if (skipped.empty()) return "";
  if (std::min(played.size(), skipped.size()) > most_listed) return "Some turns";
  const std::string unit = counter.type->is(Tag::integer) ? spaced(counter.name) + " " : "";
  return played.size() <= skipped.size() ? "Only in " + unit + in_a_series(played)
                                         : "Not in " + unit + in_a_series(skipped, "or");
}

}  // namespace

bool is_ever_played(Edition& edition, PhaseId phase) { return when_played(edition, phase).has_value(); }

Blocks turn_order(Edition& edition, const Outline& outline) {
  std::map<std::string, std::string> summaries;
  for (const Entry entry : outline.entries()) {
    if (!entry.node().is(Syntax::phase)) continue;
    const std::string prose = edition.line_of(entry.node());
    summaries[entry.node().text] = entry.is_placed ? first_sentence(prose) : prose;
  }
  Table phases{.columns = {"Phase", "When", "What happens"}};
  for (const PhaseId id : edition.program().phases.ids()) {
    const std::string& name = edition.program().phases[id].name;
    if (const std::optional<std::string> when = when_played(edition, id))
      phases.rows.push_back(
          {fmt::format("{} {}", phases.rows.size() + 1, heading_for(name)), *when, summaries[name]});
  }
  if (phases.rows.empty()) return {};
  return {Paragraph{after_lead(calendar_in_words(edition), "The phases come in this order.")},
          without_blank_columns(std::move(phases))};
}

Blocks sheet_advice(const Program& program) {
  const auto has_turns = [](const Order& order) {
    return order.given && (*order.given & Order::on_arrival) == 0;
  };
  const bool is_drop_in =
      std::ranges::any_of(program.orders, [](const Order& order) { return order.given.has_value(); }) &&
      std::ranges::none_of(program.orders, has_turns);
  const char* at_any_time =
      "Send the umpire an order whenever you like, worded like the examples in this book. Orders are carried "
      "out as they arrive. One that is not understood comes back to you, and one that the rules refuse costs "
      "nothing.";
  const char* orders =
      "Send the umpire one order to a line, worded like the examples in this book, or “pass” if you have "
      "none. Your sheet covers the rest of the turn, so put on it your orders for every phase; a new sheet "
      "replaces it. Use a new name only below the line that gives it. A sheet that is not understood comes "
      "back to you, but an order that the rules refuse costs nothing and does not stop the others.";
  const char* answers =
      "To answer a question before it is asked, add its name, a colon and your answer to your sheet, as "
      "this book shows beside each. That serves once, in this turn. Put “always” in front to make it your "
      "answer every time, until you write “cancel” and its name. Answers are not orders, so a sheet that "
      "has nothing else needs “pass” too.";
  return {Paragraph{.text = is_drop_in ? at_any_time : orders, .lead = "Writing orders."},
          Paragraph{.text = answers, .lead = "Answering ahead."},
          Paragraph{.text = sheets::how_to_write_a_letter, .lead = "Letters."}};
}

Table score_table(Edition& edition, ast::Score score) {
  Table lines{.columns = {"For", "Points"}};
  for (const ast::ScoreLine line : score.lines())
    lines.rows.push_back({ast::plain_text(line.label()) + (line.breaks_ties() ? " (breaks ties)" : ""),
                          edition.line_of(line)});
  return without_blank_columns(std::move(lines));
}

}  // namespace muster
