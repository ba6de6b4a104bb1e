// The calendar, the phases of a turn, and how a game is checked, ended and scored.
#include <fmt/core.h>

#include "compile/constructs/hooks.hpp"
#include "compile/core/typing.hpp"
#include "compile/declare/declare.hpp"
#include "compile/declare/routines.hpp"
#include "compile/expressions/builtins.hpp"
#include "compile/expressions/conditions.hpp"
#include "compile/expressions/expressions.hpp"
#include "compile/expressions/names.hpp"
#include "compile/statements/effects.hpp"
#include "compile/statements/statements.hpp"
#include "compile/statements/world_statements.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

int declare_play(Compilation& compilation, const std::string& name, const Node* source, Build build) {
  return compilation.declare_function(
      {.name = name, .source = source, .result = nothing_type, .capabilities = may_play}, std::move(build));
}

Nodes counters_of(const Compilation& compilation) {
  const Nodes calendars = compilation.declared(Syntax::calendar);
  Nodes counters = calendars.empty() ? Nodes() : pointers_to(calendars.front()->parts("body"));
  std::erase_if(counters, [&](const Node* counter) {
    const Symbol* symbol = compilation.symbols().find(counter->text, Symbol::Kind::global);
    return symbol == nullptr || symbol->span != counter->text_span;
  });
  return counters;
}

int global_of(const Compilation& compilation, const Node& counter) {
  return compilation.symbols().find(counter.text, Symbol::Kind::global)->index;
}

void declare_counter(Compilation& compilation, GlobalDefaults& defaults, const Node& counter,
                     bool is_outermost) {
  const Node& span = counter[0];
  const bool is_range = span.is(Syntax::range);
  const Type* type = is_range ? int_type : resolve_type(compilation, span);
  if (is_range ? span[0].is(Syntax::missing) || (span[1].is(Syntax::missing) && !is_outermost)
               : !type->is(Tag::enumeration)) {
    if (!type->is(Tag::unknown))
      compilation.error(span.span, "a counter runs over a range or an enum",
                        "Only the outermost range may be open, as in `1..`.");
    type = unknown_type;
  }
  compilation.program.globals[global_of(compilation, counter)].type = type;
  defaults[global_of(compilation, counter)] = compilation.declare_function(
      {.name = counter.text, .source = &counter, .result = type}, [&span, type](Body& body) {
        return type->is(Tag::integer) ? lower_as(body, span[0], type) : body.constant(0, type);
      });
}

Expr can_advance(Body& body, const Node& counter) {
  const Expr now = read_global(body, global_of(body.compilation, counter));
  if (now->failed() || (now->is(Tag::integer) && counter[0][1].is(Syntax::missing)))
    return body.boolean(true);
  const Temporarily pure(body.capabilities, 0);
  const Expr last =
      now->is(Tag::integer)
          ? lower_as(body, counter[0][1], now->type)
          : body.number(static_cast<Word>(body.program.enumerations[now->type->index].members.size()) - 1);
  return body.compare(Comparison::less, now, last);
}

/// The innermost counter that has room goes up, and those inside it start again.
Expr lower_end_of_turn(Body& body) {
  const auto set = [&](int global, Expr value) {
    return body.instruction(Op::set_global, nothing_type, {value}, global);
  };
  const Nodes counters = counters_of(body.compilation);
  Sequence sequence(body);
  sequence.add(expire_effects(body));
  std::vector<Expr> restarts;
  for (auto counter = counters.rbegin(); counter != counters.rend(); ++counter) {
    const int global = global_of(body.compilation, **counter);
    const Expr tick = set(global, body.arithmetic(Op::add, read_global(body, global), body.number(1)));
    const std::vector<Expr> next_turn = followed_by(
        followed_by({tick}, restarts), {body.perform(Native::next_turn, {}), body.leave(body.null())});
    sequence.add(body.when(can_advance(body, **counter), body.sequence(next_turn)));
    restarts.push_back(set(global, body.call(body.compilation.global_defaults().at(global), {})));
  }
  return sequence.finish(counters.empty() ? body.perform(Native::next_turn, {})
                                          : lower_finish(body, nullptr));
}

Expr lower_date(Body& body) {
  const Nodes calendars = body.compilation.declared(Syntax::calendar);
  if (!calendars.empty() && calendars.front()->has("date"))
    return lower_message(body, *calendars.front()->part("date"));
  std::vector<Expr> pieces;
  for (const Node* counter : counters_of(body.compilation)) {
    const Expr value = read_global(body, global_of(body.compilation, *counter));
    const std::string label = value->is(Tag::integer) ? spaced(counter->text) + " " : "";
    pieces = followed_by(pieces, {body.text(pieces.empty() ? capitalised(label) : ", " + label), value});
  }
  return body.joined(pieces.empty() ? std::vector{body.text("Turn "), builtin_value(body, "turn_number")}
                                    : pieces);
}

void declare_phase(Compilation& compilation, const Node& node, const Node* line) {
  const int index = static_cast<int>(compilation.program.phases.size());
  Phase phase{declared_by(node)};
  phase.function = declare_play(compilation, node.text, &node, [&node, index](Body& body) {
    Sequence sequence(body);
    sequence.add(body.perform(Native::enter_phase, {}, index));
    sequence.add(run_handlers(body, {Occasion::Kind::start, index}, {}));
    // The block is a function of its own, so that a `return` in it does not skip the triggers.
    sequence.add(body.call(declare_play(body.compilation, node.text, &node,
                                        [&node](Body& inner) { return lower_block(inner, node[0]); }),
                           {}));
    return sequence.finish(run_handlers(body, {Occasion::Kind::end, index}, {}));
  });
  if (line == nullptr || line->has("when") || line->has("unless")) {
    phase.condition = compilation.declare_function(
        {.name = "the turn", .source = line, .result = bool_type}, [line](Body& body) {
          if (line == nullptr) return body.boolean(false);
          const Expr wanted = assume(body, line->part("when"));
          return line->has("unless") ? body.both(wanted, body.negation(assume(body, line->part("unless"))))
                                     : wanted;
        });
  }
  compilation.program.phases.push_back(std::move(phase));
}

void declare_phases(Compilation& compilation) {
  const Nodes nodes = compilation.declared(Syntax::phase);
  const Nodes turns = compilation.declared(Syntax::turn);
  std::vector<Declared> phases;
  for (const Node* node : nodes) phases.push_back(declared_by(*node));
  std::vector<bool> is_listed(nodes.size());
  for (const Node* line : turns.empty() ? Nodes() : pointers_to(turns.front()->parts("body"))) {
    const int phase = compilation.resolve(phases, *line, "phase");
    if (phase == absent) continue;
    compilation.refer(line->text_span, phases[phase], "phase " + line->text);
    if (is_listed[phase])
      compilation.error(line->span, line->text + " is in the turn twice",
                        "Put what both share in a procedure, and declare a second phase.");
    is_listed[phase] = true;
    declare_phase(compilation, *nodes[phase], line);
  }
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    if (is_listed[i]) continue;
    if (!compilation.diagnostics().has_errors())
      compilation.diagnostics().warning(nodes[i]->text_span,
                                        fmt::format("phase {} is not in the turn", nodes[i]->text),
                                        "List it in `turn { ... }`, or remove it.");
    declare_phase(compilation, *nodes[i], nullptr);
  }
}

Expr lower_setups(Body& body) {
  Sequence sequence(body);
  for (const Node* node : body.compilation.declared(Syntax::setup)) {
    sequence.add(body.call(declare_play(body.compilation, "setup", node,
                                        [node](Body& inner) { return lower_block(inner, (*node)[0]); }),
                           {}));
  }
  return sequence.finish();
}

Expr lower_after_phase(Body& body) {
  Sequence sequence(body);
  if (body.compilation.until_checks() != absent) sequence.add(body.call(body.compilation.until_checks(), {}));
  const Temporarily pure(body.capabilities, 0);
  for (const Node* node : body.compilation.declared(Syntax::ending)) {
    const Body::Scope scope(body);
    const Temporarily place(body.at, node->span);
    const Expr holds = assume(body, &(*node)[0]);
    sequence.add(body.when(holds, lower_finish(body, node->part("won"))));
  }
  return sequence.finish();
}

Expr lower_invariants(Body& body) {
  Sequence sequence(body);
  for (const Node* node : body.compilation.declared(Syntax::always)) {
    const Body::Scope scope(body);
    const Temporarily place(body.at, node->span);
    sequence.add(
        body.when(body.negation(assume(body, &(*node)[0])),
                  body.fail({body.text(fmt::format("the invariant \"{}\" is broken", node->text))})));
  }
  return sequence.finish();
}

std::string plain_text(const Node& text) {
  return text.is(Syntax::text) && !text.children.empty() ? text[0].text : text.text;
}

void declare_score(Compilation& compilation, const Node& node) {
  const int kind = resolve_kind(compilation, node);
  if (kind != absent && kind != compilation.program.seating.kind)
    compilation.error(node.text_span, "only the sides have a score");
  const std::vector<Named> self{{"self", compilation.side_type(), node.text_span}};
  if (const Node* where = node.part("where"))
    compilation.program.contends = declare_value(compilation, "who can win", *where, self, bool_type);
  for (const Node* line : pointers_to(node.parts("body"))) {
    Figure figure{declared_by(*line), declare_value(compilation, "the score", (*line)[1], self, int_type),
                  line->has("then")};
    figure.name = plain_text((*line)[0]);
    compilation.program.score.push_back(std::move(figure));
  }
}

void declare_measure(Compilation& compilation, const Node& node) {
  const Word index = std::ssize(compilation.program.measures);
  const int function = compilation.declare_function(
      {.name = "measure " + node.text, .source = &node, .result = int_type}, [&node, index](Body& body) {
        if (node[0].is(Syntax::on))
          return body.native(Native::add_to_measure, int_type, {body.number(0)}, index);
        const Expr value = lower_present(body, node[0]);
        return value->is(Tag::boolean) ? value : convert(body, value, int_type, node[0].span);
      });
  compilation.program.measures.push_back({declared_by(node), function});
}

}  // namespace

void declare_turn(Compilation& compilation, GlobalDefaults& defaults) {
  Program& program = compilation.program;
  const Nodes counters = counters_of(compilation);
  for (const Node* counter : counters)
    declare_counter(compilation, defaults, *counter, counter == counters.front());
  declare_phases(compilation);
  program.setup = declare_play(compilation, "setup", nullptr, lower_setups);
  program.end_turn = declare_play(compilation, "the end of the turn", nullptr, lower_end_of_turn);
  if (compilation.until_checks() != absent || !compilation.declared(Syntax::ending).empty())
    program.after_phase = declare_play(compilation, "the end of the phase", nullptr, lower_after_phase);
  program.check_invariants =
      compilation.declare_function({.name = "the invariants", .result = nothing_type}, lower_invariants);
  program.date = compilation.declare_function({.name = "the date", .result = text_type}, lower_date);
  for (const Node* node : compilation.declared(Syntax::score)) declare_score(compilation, *node);
  for (const Node* node : compilation.declared(Syntax::measure)) declare_measure(compilation, *node);
}

}  // namespace muster
