// The calendar's counters, and how one turn gives way to the next.
#include <fmt/core.h>

#include <algorithm>

#include "compile/core/typing.hpp"
#include "compile/declare/declare.hpp"
#include "compile/declare/resets.hpp"
#include "compile/expressions/builtins.hpp"
#include "compile/expressions/expressions.hpp"
#include "compile/expressions/names.hpp"
#include "compile/statements/effects.hpp"
#include "compile/statements/world_statements.hpp"
#include "grammar/ast/turn.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

struct Counter {
  ast::Counter node;
  GlobalId global;
  FunctionId restart = absent;  ///< gives its lowest value
  const Node* first = nullptr;  ///< its part of the calendar's `from`
  const Node* last = nullptr;

  [[nodiscard]] std::optional<ast::Range> range() const { return ast::as<ast::Range>(node.values()); }
};
using Counters = std::vector<Counter>;

/// Whether this name is that enum, or one of its members.
bool is_of_enumeration(const Compilation& compilation, const Node& name, int enumeration) {
  return name.is(Syntax::name) &&
         std::ranges::any_of(compilation.symbols().meanings(name.text), [&](const Symbol& symbol) {
           return (symbol.kind == Symbol::Kind::member || symbol.kind == Symbol::Kind::enumeration) &&
                  (enumeration == absent || symbol.index == enumeration);
         });
}

const Node& lowest_of(const Counter& counter) {
  const std::optional range = counter.range();
  return range && range->low() != nullptr ? *range->low() : counter.node.values();
}

/// A member is for the counter of its enum, and numbers are for the others from the outermost in.
void share_out(Compilation& compilation, Counters& counters, ast::NodeList moment,
               const Node* Counter::* part) {
  for (const Node& value : moment) {
    const auto takes_it = [&](const Counter& counter) {
      if (counter.*part != nullptr) return false;
      const auto is_shared = [&](const Symbol& symbol) {
        return symbol.kind == Symbol::Kind::member &&
               is_of_enumeration(compilation, lowest_of(counter), symbol.index);
      };
      return is_of_enumeration(compilation, value, absent)
                 ? std::ranges::any_of(compilation.symbols().meanings(value.text), is_shared)
                 : !is_of_enumeration(compilation, lowest_of(counter), absent);
    };
    if (const auto counter = std::ranges::find_if(counters, takes_it); counter != counters.end()) {
      (*counter).*part = &value;
    } else {
      compilation.error(value.span, "no counter is left for this",
                        "Give at most one value for each counter, as in `from April 1861 to December 1865`.");
    }
  }
}

Expr lower_lowest(Body& body, const Counter& counter, bool is_outermost) {
  const Node& values = counter.node.values();
  const std::optional range = counter.range();
  const Type* type = range ? nullptr : resolve_type(body.compilation, values);
  if (range ? range->low() == nullptr || (range->high() == nullptr && !is_outermost)
            : !type->is(Tag::enumeration)) {
    // A name that is not known has been reported.
    const bool is_reported = values.is(Syntax::name) || values.is(Syntax::error);
    if (type == unknown_type && is_reported) return body.failure();
    return body.error(values.span, "a counter runs over a range or an enum",
                      "Only the outermost range may be open, as in `1..`.");
  }
  if (!range) return body.constant(0, type);
  const Expr low = lower(body, *range->low());
  if (counter.node.stride() != nullptr &&
      (!low->is(Tag::date) || number_of(body.compilation, *counter.node.stride()) == 0))
    body.error(counter.node.stride()->span,
               "only a range of dates goes by so many days, which must be 1 or more");
  const bool is_counted = low->is(Tag::enumeration) || low->is(Tag::date);
  return convert(body, low, is_counted ? body.types.required(low->type) : int_type, range->low()->span);
}

/// The last value is null if the range is open.
std::pair<Expr, Expr> lower_limits(Body& body, const Counter& counter) {
  const Temporarily pure(body.capabilities, 0);
  const Expr low = body.call(counter.restart, {});
  const std::optional range = counter.range();
  if (low->failed() || (range && range->high() == nullptr)) return {low, nullptr};
  if (!range) return {low, body.number(std::ssize(body.program.enumerations[low->type->index].members) - 1)};
  const Expr high = lower_as(body, *range->high(), low->type);
  const Expr written_low = body.compilation.drafts()[counter.restart].body;
  if (low->is(Tag::enumeration) && written_low != nullptr && written_low->is(Shape::constant) &&
      high->is(Shape::constant) && written_low->k > high->k)
    body.error(range->span(), "a counter cannot go round the end of its enum",
               "List the enum's members in the order that they come.");
  return {low, high};
}

/// One value of a `from` or a `to`.
Expr lower_moment(Body& body, const Counter& counter, const Node& value) {
  const Temporarily pure(body.capabilities, 0);
  const auto [restart, high] = lower_limits(body, counter);
  const Expr low = body.compilation.drafts()[counter.restart].body;
  const Expr given = lower_as(body, value, restart->type);
  const bool is_outside = given->is(Shape::constant) && !restart->failed() &&
                          ((low != nullptr && low->is(Shape::constant) && given->k < low->k) ||
                           (high != nullptr && high->is(Shape::constant) && given->k > high->k));
  if (is_outside) {
    body.error(value.span, fmt::format("this is not one of the values of {}", counter.node.name()),
               "Numbers are for the counters in their order, from the outermost in.");
  }
  return given;
}

Expr stride_of(Body& body, const Counter& counter) {
  return body.number(counter.node.stride() != nullptr ? number_of(body.compilation, *counter.node.stride())
                                                      : 1);
}

Expr can_advance(Body& body, const Counter& counter) {
  const Expr last = lower_limits(body, counter).second;
  if (last == nullptr) return body.boolean(true);
  const Expr short_of_a_stride = body.arithmetic(Op::subtract, stride_of(body, counter), body.number(1));
  return body.compare(Comparison::less,
                      body.arithmetic(Op::add, read_global(body, counter.global), short_of_a_stride), last);
}

/// Whether the calendar has come to its `to`. A counter that it leaves out runs to its end.
Expr has_ended(Body& body, std::span<const Counter> counters) {
  if (counters.empty()) return body.boolean(true);
  const Counter& counter = counters.front();
  const Expr inner = has_ended(body, counters.subspan(1));
  if (counter.last == nullptr) return body.both(body.negation(can_advance(body, counter)), inner);
  const Expr now = read_global(body, counter.global);
  const Expr last = lower_moment(body, counter, *counter.last);
  return body.either(body.compare(Comparison::greater, now, last), body.both(body.equals(now, last), inner));
}

/// The innermost counter that has room goes up, and those inside it start again.
Expr lower_end_of_turn(Body& body, const Counters& counters, const Resets& resets) {
  const auto set = [&](GlobalId global, Expr value) {
    return body.instruction(Op::set_global, nothing_type, {value}, global);
  };
  Sequence sequence(body);
  sequence.add(expire_effects(body));
  // A game that never ends is blamed on its calendar, or else on its turn.
  const std::vector turns = body.compilation.declared<ast::Turn>();
  const Temporarily place(body.at, !counters.empty() ? counters.front().node.span()
                                   : turns.empty()   ? body.at
                                                     : turns.front().span());
  if (std::ranges::any_of(counters, [](const Counter& counter) { return counter.last != nullptr; }))
    sequence.add(body.when(has_ended(body, counters),
                           body.sequence({lower_finish(body, nullptr), body.leave(body.null())})));
  std::vector<Expr> restarts;
  std::vector<Expr> resetting = resets.calls(body, "turn");
  for (auto counter = counters.rbegin(); counter != counters.rend(); ++counter) {
    if (counter->node.name() != "turn")
      resetting = followed_by(resetting, resets.calls(body, counter->node.name()));
    const Expr tick = set(counter->global, body.arithmetic(Op::add, read_global(body, counter->global),
                                                           stride_of(body, *counter)));
    const std::vector<Expr> next_turn =
        followed_by(followed_by(followed_by({tick}, restarts), resetting),
                    {body.perform(Native::next_turn, {}), body.leave(body.null())});
    sequence.add(body.when(can_advance(body, *counter), body.sequence(next_turn)));
    restarts.push_back(set(counter->global, body.call(counter->restart, {})));
  }
  return sequence.finish(counters.empty()
                             ? body.sequence(followed_by(resetting, {body.perform(Native::next_turn, {})}))
                             : lower_finish(body, nullptr));
}

Expr lower_date(Body& body, const Counters& counters) {
  const std::vector calendars = body.compilation.declared<ast::Calendar>();
  if (!calendars.empty() && calendars.front().date() != nullptr)
    return lower_message(body, *calendars.front().date());
  std::vector<Expr> pieces;
  for (const Counter& counter : counters) {
    const Expr value = read_global(body, counter.global);
    const std::string label = value->is(Tag::integer) ? spaced(counter.node.name()) + " " : "";
    pieces = followed_by(pieces, {body.text(pieces.empty() ? capitalised(label) : ", " + label), value});
  }
  return body.joined(pieces.empty() ? std::vector{body.text("Turn "), builtin_value(body, "turn_number")}
                                    : pieces);
}

Counters counters_of(Compilation& compilation) {
  const std::vector calendars = compilation.declared<ast::Calendar>();
  Counters counters;
  if (calendars.empty()) return counters;
  for (const ast::Counter node : calendars.front().counters()) {
    const Symbol* symbol = compilation.symbols().find(node.name(), Symbol::Kind::global);
    if (symbol != nullptr && symbol->span == node.name_span()) counters.push_back({node, symbol->global()});
  }
  share_out(compilation, counters, calendars.front().first(), &Counter::first);
  share_out(compilation, counters, calendars.front().last(), &Counter::last);
  return counters;
}

}  // namespace

void declare_calendar(Compilation& compilation, GlobalDefaults& defaults) {
  Counters counters = counters_of(compilation);
  std::vector<std::string> periods{"turn"};
  for (Counter& counter : counters) {
    const Signature signature{.name = counter.node.name(), .source = &counter.node.node()};
    const bool is_outermost = &counter == &counters.front();
    defaults[counter.global] = counter.restart = compilation.declare_function(
        signature, [counter, is_outermost](Body& body) { return lower_lowest(body, counter, is_outermost); });
    if (lowest_of(counter).is(Syntax::number)) compilation.program.globals[counter.global].type = int_type;
    if (counter.first != nullptr) {
      defaults[counter.global] = compilation.declare_function(
          signature, [counter](Body& body) { return lower_moment(body, counter, *counter.first); });
    }
    periods.push_back(counter.node.name());
  }
  const Resets resets(compilation, defaults, periods);
  compilation.program.end_turn = compilation.declare_function(
      {.name = "the end of the turn", .result = nothing_type, .capabilities = may_play},
      [counters, resets](Body& body) { return lower_end_of_turn(body, counters, resets); });
  compilation.program.date =
      compilation.declare_function({.name = "the date", .result = text_type},
                                   [counters](Body& body) { return lower_date(body, counters); });
}

}  // namespace muster
