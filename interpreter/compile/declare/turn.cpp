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
#include "grammar/ast/turn.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

FunctionId declare_play(Compilation& compilation, const std::string& name, const Node* source, Build build) {
  return compilation.declare_function(
      {.name = name, .source = source, .result = nothing_type, .capabilities = may_play}, std::move(build));
}

std::vector<ast::Counter> counters_of(const Compilation& compilation) {
  const std::vector calendars = compilation.declared<ast::Calendar>();
  if (calendars.empty()) return {};
  std::vector counters = calendars.front().counters().to_vector();
  std::erase_if(counters, [&](ast::Counter counter) {
    const Symbol* symbol = compilation.symbols().find(counter.name(), Symbol::Kind::global);
    return symbol == nullptr || symbol->span != counter.name_span();
  });
  return counters;
}

GlobalId global_of(const Compilation& compilation, ast::Counter counter) {
  return compilation.symbols().find(counter.name(), Symbol::Kind::global)->global();
}

void declare_counter(Compilation& compilation, GlobalDefaults& defaults, ast::Counter counter,
                     bool is_outermost) {
  const Node& values = counter.values();
  const std::optional range = ast::as<ast::Range>(values);
  const Type* type = range ? int_type : resolve_type(compilation, values);
  if (range ? range->low() == nullptr || (range->high() == nullptr && !is_outermost)
            : !type->is(Tag::enumeration)) {
    if (!type->is(Tag::unknown))
      compilation.error(values.span, "a counter runs over a range or an enum",
                        "Only the outermost range may be open, as in `1..`.");
    type = unknown_type;
  }
  compilation.program.globals[global_of(compilation, counter)].type = type;
  defaults[global_of(compilation, counter)] = compilation.declare_function(
      {.name = counter.name(), .source = &counter.node(), .result = type}, [range, type](Body& body) {
        return type->is(Tag::integer) ? lower_as(body, *range->low(), type) : body.constant(0, type);
      });
}

Expr can_advance(Body& body, ast::Counter counter) {
  const Expr now = read_global(body, global_of(body.compilation, counter));
  const std::optional range = ast::as<ast::Range>(counter.values());
  if (now->failed() || (range && range->high() == nullptr)) return body.boolean(true);
  const Temporarily pure(body.capabilities, 0);
  const Expr last =
      range ? lower_as(body, *range->high(), now->type)
            : body.number(static_cast<Word>(body.program.enumerations[now->type->index].members.size()) - 1);
  return body.compare(Comparison::less, now, last);
}

/// The innermost counter that has room goes up, and those inside it start again.
Expr lower_end_of_turn(Body& body) {
  const auto set = [&](GlobalId global, Expr value) {
    return body.instruction(Op::set_global, nothing_type, {value}, global);
  };
  const std::vector counters = counters_of(body.compilation);
  Sequence sequence(body);
  sequence.add(expire_effects(body));
  // A game that never ends is blamed on its calendar, or else on its turn.
  const std::vector turns = body.compilation.declared<ast::Turn>();
  const Temporarily place(body.at, !counters.empty() ? counters.front().span()
                                   : turns.empty()   ? body.at
                                                     : turns.front().span());
  std::vector<Expr> restarts;
  for (auto counter = counters.rbegin(); counter != counters.rend(); ++counter) {
    const GlobalId global = global_of(body.compilation, *counter);
    const Expr tick = set(global, body.arithmetic(Op::add, read_global(body, global), body.number(1)));
    const std::vector<Expr> next_turn = followed_by(
        followed_by({tick}, restarts), {body.perform(Native::next_turn, {}), body.leave(body.null())});
    sequence.add(body.when(can_advance(body, *counter), body.sequence(next_turn)));
    restarts.push_back(set(global, body.call(body.compilation.global_defaults().at(global), {})));
  }
  return sequence.finish(counters.empty() ? body.perform(Native::next_turn, {})
                                          : lower_finish(body, nullptr));
}

Expr lower_date(Body& body) {
  const std::vector calendars = body.compilation.declared<ast::Calendar>();
  if (!calendars.empty() && calendars.front().date() != nullptr)
    return lower_message(body, *calendars.front().date());
  std::vector<Expr> pieces;
  for (const ast::Counter counter : counters_of(body.compilation)) {
    const Expr value = read_global(body, global_of(body.compilation, counter));
    const std::string label = value->is(Tag::integer) ? spaced(counter.name()) + " " : "";
    pieces = followed_by(pieces, {body.text(pieces.empty() ? capitalised(label) : ", " + label), value});
  }
  return body.joined(pieces.empty() ? std::vector{body.text("Turn "), builtin_value(body, "turn_number")}
                                    : pieces);
}

void declare_phase(Compilation& compilation, ast::Phase node, std::optional<ast::TurnLine> line) {
  const PhaseId index = compilation.program.phases.next_id();
  Phase phase{declared_by(node)};
  phase.function = declare_play(compilation, node.name(), &node.node(), [node, index](Body& body) {
    Sequence sequence(body);
    sequence.add(body.perform(Native::enter_phase, {}, index));
    sequence.add(run_handlers(body, {Occasion::Kind::start, index}, {}));
    // The block is a function of its own, so that a `return` in it does not skip the triggers.
    sequence.add(body.call(declare_play(body.compilation, node.name(), &node.node(),
                                        [node](Body& inner) { return lower_block(inner, node.block()); }),
                           {}));
    return sequence.finish(run_handlers(body, {Occasion::Kind::end, index}, {}));
  });
  if (!line || line->when() != nullptr || line->unless() != nullptr) {
    phase.condition = compilation.declare_function(
        {.name = "the turn", .source = line ? &line->node() : nullptr, .result = bool_type},
        [line](Body& body) {
          if (!line) return body.boolean(false);
          const Expr wanted = assume(body, line->when());
          return line->unless() != nullptr ? body.both(wanted, body.negation(assume(body, line->unless())))
                                           : wanted;
        });
  }
  compilation.program.phases.push_back(std::move(phase));
}

void declare_phases(Compilation& compilation) {
  const std::vector nodes = compilation.declared<ast::Phase>();
  const std::vector turns = compilation.declared<ast::Turn>();
  std::vector<Declared> phases;
  for (const ast::Phase node : nodes) phases.push_back(declared_by(node));
  std::vector<bool> is_listed(nodes.size());
  for (const ast::TurnLine line : turns.empty() ? ast::ListOf<ast::TurnLine>() : turns.front().lines()) {
    const int phase = compilation.resolve(phases, line, "phase");
    if (phase == absent) continue;
    compilation.refer(line.name_span(), phases[phase], "phase " + line.name());
    if (is_listed[phase])
      compilation.error(line.span(), line.name() + " is in the turn twice",
                        "Put what both share in a procedure, and declare a second phase.");
    is_listed[phase] = true;
    declare_phase(compilation, nodes[phase], line);
  }
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    if (is_listed[i]) continue;
    if (!compilation.diagnostics().has_errors())
      compilation.diagnostics().warning(nodes[i].name_span(),
                                        fmt::format("phase {} is not in the turn", nodes[i].name()),
                                        "List it in `turn { ... }`, or remove it.");
    declare_phase(compilation, nodes[i], std::nullopt);
  }
}

Expr lower_setups(Body& body) {
  Sequence sequence(body);
  for (const ast::Setup node : body.compilation.declared<ast::Setup>()) {
    const FunctionId block = declare_play(body.compilation, "setup", &node.node(),
                                          [node](Body& inner) { return lower_block(inner, node.block()); });
    body.program.setup_blocks.push_back(block);
    sequence.add(body.call(block, {}));
  }
  return sequence.finish();
}

Expr lower_after_phase(Body& body) {
  Sequence sequence(body);
  if (body.compilation.until_checks() != absent) sequence.add(body.call(body.compilation.until_checks(), {}));
  const Temporarily pure(body.capabilities, 0);
  for (const ast::Ending node : body.compilation.declared<ast::Ending>()) {
    const Body::Scope scope(body);
    const Temporarily place(body.at, node.span());
    const Expr holds = assume(body, &node.condition());
    sequence.add(body.when(holds, lower_finish(body, node.winners())));
  }
  return sequence.finish();
}

Expr lower_invariants(Body& body, bool is_test) {
  Sequence sequence(body);
  for (const ast::Always node : body.compilation.declared<ast::Always>()) {
    if (node.is_only_for_tests() && !is_test) continue;
    const Body::Scope scope(body);
    const Temporarily place(body.at, node.span());
    sequence.add(
        body.when(body.negation(assume(body, &node.condition())),
                  body.fail({body.text(fmt::format("the invariant \"{}\" is broken", node.name()))})));
  }
  return sequence.finish();
}

void declare_score(Compilation& compilation, ast::Score node) {
  const KindId kind = resolve_kind(compilation, node);
  if (kind != absent && kind != compilation.program.seating.kind)
    compilation.error(node.name_span(), "only the sides have a score");
  const std::vector<Named> self{{"self", compilation.side_type(), node.name_span()}};
  if (const Node* where = node.where())
    compilation.program.contends = declare_value(compilation, "who can win", *where, self, bool_type);
  for (const ast::ScoreLine line : node.lines()) {
    Figure figure{declared_by(line), declare_value(compilation, "the score", line.points(), self, int_type),
                  line.breaks_ties()};
    figure.name = ast::plain_text(line.label());
    compilation.program.score.push_back(std::move(figure));
  }
}

void declare_measure(Compilation& compilation, ast::Measure node) {
  const Word index = std::ssize(compilation.program.measures);
  const FunctionId function = compilation.declare_function(
      {.name = "measure " + node.name(), .source = &node.node(), .result = int_type},
      [node, index](Body& body) {
        if (node.counts_events())
          return body.native(Native::add_to_measure, int_type, {body.number(0)}, index);
        const Expr value = lower_present(body, node.quantity());
        return value->is(Tag::boolean) ? value : convert(body, value, int_type, node.quantity().span);
      });
  compilation.program.measures.push_back({declared_by(node), function});
}

}  // namespace

void declare_turn(Compilation& compilation, GlobalDefaults& defaults) {
  Program& program = compilation.program;
  const std::vector counters = counters_of(compilation);
  for (const ast::Counter counter : counters)
    declare_counter(compilation, defaults, counter, &counter.node() == &counters.front().node());
  declare_phases(compilation);
  program.setup = declare_play(compilation, "setup", nullptr, lower_setups);
  program.end_turn = declare_play(compilation, "the end of the turn", nullptr, lower_end_of_turn);
  if (compilation.until_checks() != absent || !compilation.declared<ast::Ending>().empty())
    program.after_phase = declare_play(compilation, "the end of the phase", nullptr, lower_after_phase);
  const auto declare_invariants = [&](bool is_test) {
    return compilation.declare_function({.name = "the invariants", .result = nothing_type},
                                        [is_test](Body& body) { return lower_invariants(body, is_test); });
  };
  program.check_invariants = declare_invariants(false);
  program.test_invariants = declare_invariants(true);
  program.date = compilation.declare_function({.name = "the date", .result = text_type}, lower_date);
  for (const ast::Score node : compilation.declared<ast::Score>()) declare_score(compilation, node);
  for (const ast::Measure node : compilation.declared<ast::Measure>()) declare_measure(compilation, node);
}

}  // namespace muster
