// The calendar, the phases of a turn, and how a game is checked, ended and scored.
#include <fmt/core.h>

#include "compile/declare/declare.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

int promise_play(Compilation& unit, const std::string& name, const Node* source, Build build) {
  return unit.promise({.name = name, .source = source, .result = unit.nothing_type, .powers = may_play},
                      std::move(build));
}

Nodes counters_of(const Compilation& unit) {
  const Nodes calendars = unit.declared(Syntax::calendar);
  Nodes counters = calendars.empty() ? Nodes() : pointers_to(calendars.front()->parts("body"));
  std::erase_if(counters, [&](const Node* counter) {
    const Symbol* symbol = unit.find(counter->text, Symbol::Sort::global);
    return symbol == nullptr || symbol->span != counter->text_span;
  });
  return counters;
}

int global_of(const Compilation& unit, const Node& counter) {
  return unit.find(counter.text, Symbol::Sort::global)->index;
}

void declare_counter(Compilation& unit, const Node& counter, bool is_outermost) {
  const Node& span = counter[0];
  const bool is_range = span.is(Syntax::range);
  const Type* type = is_range ? unit.int_type : resolve_type(unit, span);
  if (is_range ? span[0].is(Syntax::missing) || (span[1].is(Syntax::missing) && !is_outermost)
               : !type->is(Tag::enumeration)) {
    if (!type->is(Tag::unknown))
      unit.error(span.span, "a counter runs over a range or an enum",
                 "Only the outermost range may be open, as in `1..`.");
    type = unit.unknown_type;
  }
  unit.program.globals[global_of(unit, counter)].type = type;
  unit.global_defaults[global_of(unit, counter)] =
      unit.promise({.name = counter.text, .source = &counter, .result = type}, [&span, type](Body& body) {
        return type->is(Tag::integer) ? lower_as(body, span[0], type) : body.constant(0, type);
      });
}

Expr can_advance(Body& body, const Node& counter) {
  const Expr now = read_global(body, global_of(body.unit, counter));
  if (now->failed() || (now->is(Tag::integer) && counter[0][1].is(Syntax::missing)))
    return body.boolean(true);
  const Temporarily pure(body.powers, 0);
  const Expr last =
      now->is(Tag::integer)
          ? lower_as(body, counter[0][1], now->type)
          : body.number(static_cast<Word>(body.program.enumerations[now->type->index].members.size()) - 1);
  return body.compare(Comparison::less, now, last);
}

/// The innermost counter that has room goes up, and those inside it start again.
Expr lower_end_of_turn(Body& body) {
  const auto set = [&](int global, Expr value) {
    return body.instruction(Op::set_global, body.unit.nothing_type, {value}, global);
  };
  const Nodes counters = counters_of(body.unit);
  Steps steps(body);
  steps.add(expire_effects(body));
  std::vector<Expr> restarts;
  for (auto counter = counters.rbegin(); counter != counters.rend(); ++counter) {
    const int global = global_of(body.unit, **counter);
    const Expr tick = set(global, body.arithmetic(Op::add, read_global(body, global), body.number(1)));
    const std::vector<Expr> next_turn = followed_by(
        followed_by({tick}, restarts), {body.perform(Native::next_turn, {}), body.leave(body.null())});
    steps.add(body.when(can_advance(body, **counter), body.sequence(next_turn)));
    restarts.push_back(set(global, body.call(body.unit.global_defaults[global], {})));
  }
  return steps.finish(counters.empty() ? body.perform(Native::next_turn, {}) : lower_finish(body, nullptr));
}

Expr lower_date(Body& body) {
  const Nodes calendars = body.unit.declared(Syntax::calendar);
  if (!calendars.empty() && calendars.front()->has("date"))
    return lower_message(body, *calendars.front()->part("date"));
  std::vector<Expr> pieces;
  for (const Node* counter : counters_of(body.unit)) {
    const Expr value = read_global(body, global_of(body.unit, *counter));
    const std::string label = value->is(Tag::integer) ? spaced(counter->text) + " " : "";
    pieces = followed_by(pieces, {body.text(pieces.empty() ? capitalised(label) : ", " + label), value});
  }
  return body.joined(pieces.empty() ? std::vector{body.text("Turn "), builtin_value(body, "turn_number")}
                                    : pieces);
}

void declare_phase(Compilation& unit, const Node& node, const Node* line) {
  const int index = static_cast<int>(unit.program.phases.size());
  Phase phase{declared_by(node)};
  phase.function = promise_play(unit, node.text, &node, [&node, index](Body& body) {
    Steps steps(body);
    steps.add(body.perform(Native::enter_phase, {}, index));
    steps.add(run_handlers(body, {Occasion::Sort::start, index}, {}));
    // The block is a function of its own, so that a `return` in it does not skip the triggers.
    steps.add(body.call(promise_play(body.unit, node.text, &node,
                                     [&node](Body& inner) { return lower_block(inner, node[0]); }),
                        {}));
    return steps.finish(run_handlers(body, {Occasion::Sort::end, index}, {}));
  });
  if (line == nullptr || line->has("when") || line->has("unless")) {
    phase.condition =
        unit.promise({.name = "the turn", .source = line, .result = unit.bool_type}, [line](Body& body) {
          if (line == nullptr) return body.boolean(false);
          const Expr wanted = assume(body, line->part("when"));
          return line->has("unless") ? body.both(wanted, body.negation(assume(body, line->part("unless"))))
                                     : wanted;
        });
  }
  unit.program.phases.push_back(std::move(phase));
}

void declare_phases(Compilation& unit) {
  const Nodes nodes = unit.declared(Syntax::phase);
  const Nodes turns = unit.declared(Syntax::turn);
  std::vector<Declared> phases;
  for (const Node* node : nodes) phases.push_back(declared_by(*node));
  std::vector<bool> is_listed(nodes.size());
  for (const Node* line : turns.empty() ? Nodes() : pointers_to(turns.front()->parts("body"))) {
    const int phase = unit.resolve(phases, *line, "phase");
    if (phase == absent) continue;
    unit.refer(line->text_span, phases[phase], "phase " + line->text);
    if (is_listed[phase])
      unit.error(line->span, line->text + " is in the turn twice",
                 "Put what both share in a procedure, and declare a second phase.");
    is_listed[phase] = true;
    declare_phase(unit, *nodes[phase], line);
  }
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    if (is_listed[i]) continue;
    if (!unit.diagnostics->has_errors())
      unit.diagnostics->warning(nodes[i]->text_span,
                                fmt::format("phase {} is not in the turn", nodes[i]->text),
                                "List it in `turn { ... }`, or remove it.");
    declare_phase(unit, *nodes[i], nullptr);
  }
}

Expr lower_setups(Body& body) {
  Steps steps(body);
  for (const Node* node : body.unit.declared(Syntax::setup)) {
    steps.add(body.call(promise_play(body.unit, "setup", node,
                                     [node](Body& inner) { return lower_block(inner, (*node)[0]); }),
                        {}));
  }
  return steps.finish();
}

Expr lower_after_phase(Body& body) {
  Steps steps(body);
  if (body.unit.until_checks != absent) steps.add(body.call(body.unit.until_checks, {}));
  const Temporarily pure(body.powers, 0);
  for (const Node* node : body.unit.declared(Syntax::ending)) {
    const Body::Scope scope(body);
    const Temporarily place(body.at, node->span);
    const Expr holds = assume(body, &(*node)[0]);
    steps.add(body.when(holds, lower_finish(body, node->part("won"))));
  }
  return steps.finish();
}

Expr lower_invariants(Body& body) {
  Steps steps(body);
  for (const Node* node : body.unit.declared(Syntax::always)) {
    const Body::Scope scope(body);
    const Temporarily place(body.at, node->span);
    steps.add(body.when(body.negation(assume(body, &(*node)[0])),
                        body.fail({body.text(fmt::format("the invariant \"{}\" is broken", node->text))})));
  }
  return steps.finish();
}

std::string plain_text(const Node& text) {
  return text.is(Syntax::text) && !text.children.empty() ? text[0].text : text.text;
}

void declare_score(Compilation& unit, const Node& node) {
  const int kind = resolve_kind(unit, node);
  if (kind != absent && kind != unit.program.seating.kind)
    unit.error(node.text_span, "only the sides have a score");
  const std::vector<Named> self{{"self", unit.side_type(), node.text_span}};
  if (const Node* where = node.part("where"))
    unit.program.contends = promise_value(unit, "who can win", *where, self, unit.bool_type);
  for (const Node* line : pointers_to(node.parts("body"))) {
    Figure figure{declared_by(*line), promise_value(unit, "the score", (*line)[1], self, unit.int_type),
                  line->has("then")};
    figure.name = plain_text((*line)[0]);
    unit.program.score.push_back(std::move(figure));
  }
}

void declare_measure(Compilation& unit, const Node& node) {
  const Word index = std::ssize(unit.program.measures);
  const int function = unit.promise(
      {.name = "measure " + node.text, .source = &node, .result = unit.int_type}, [&node, index](Body& body) {
        if (node[0].is(Syntax::on))
          return body.native(Native::add_to_measure, body.unit.int_type, {body.number(0)}, index);
        const Expr value = lower_present(body, node[0]);
        return value->is(Tag::boolean) ? value : convert(body, value, body.unit.int_type, node[0].span);
      });
  unit.program.measures.push_back({declared_by(node), function});
}

}  // namespace

void declare_turn(Compilation& unit) {
  Program& program = unit.program;
  const Nodes counters = counters_of(unit);
  for (const Node* counter : counters) declare_counter(unit, *counter, counter == counters.front());
  declare_phases(unit);
  program.setup = promise_play(unit, "setup", nullptr, lower_setups);
  program.end_turn = promise_play(unit, "the end of the turn", nullptr, lower_end_of_turn);
  if (unit.until_checks != absent || !unit.declared(Syntax::ending).empty())
    program.after_phase = promise_play(unit, "the end of the phase", nullptr, lower_after_phase);
  program.check_invariants =
      unit.promise({.name = "the invariants", .result = unit.nothing_type}, lower_invariants);
  program.date = unit.promise({.name = "the date", .result = unit.text_type}, lower_date);
  for (const Node* node : unit.declared(Syntax::score)) declare_score(unit, *node);
  for (const Node* node : unit.declared(Syntax::measure)) declare_measure(unit, *node);
}

}  // namespace muster
