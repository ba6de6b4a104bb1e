#include "compile/constructs/scenarios.hpp"

#include <fmt/core.h>

#include "compile/constructs/hooks.hpp"
#include "compile/expressions/conditions.hpp"
#include "compile/expressions/expressions.hpp"
#include "compile/statements/knowledge.hpp"
#include "compile/statements/loops.hpp"
#include "compile/statements/statements.hpp"

namespace muster {
namespace {

Expr script_step(Body& body, ScriptStep step, std::vector<Expr> arguments) {
  return body.perform(Native::script, std::move(arguments), static_cast<Word>(step));
}

Expr lower_script(Body& body, const Node& node) {
  Sequence sequence(body);
  for (const Node& item : node.children) {
    if (node.text == "dice") {
      sequence.add(script_step(body, ScriptStep::die, {lower_as(body, item, int_type)}));
    } else if (node.text == "cards") {
      const Type* hint =
          body.program.decks.empty() ? nullptr : body.compilation.thing_type(body.program.decks.front().kind);
      const Expr card = lower_present(body, item, hint);
      sequence.add(
          script_step(body, ScriptStep::card, {card->is(Tag::thing) ? card : lower_thing(body, item)}));
    } else {
      sequence.add(script_step(body, ScriptStep::pick, {lower(body, item)}));
    }
  }
  return sequence.finish();
}

Expr lower_writes(Body& body, const Node& node) {
  Sequence sequence(body);
  const Expr side = sequence.bind(lower_side(body, node[0]));
  for (std::size_t i = 1; i < node.children.size(); ++i) {
    sequence.add(script_step(body, node.text == "writes" ? ScriptStep::writes : ScriptStep::answers,
                             {side, lower_message(body, node[i])}));
  }
  return sequence.finish();
}

Expr call_if_any(Body& body, int function) {
  return function == absent ? body.nothing() : body.call(function, {});
}

Expr play_phase(Body& body, const Phase& phase) {
  return body.sequence({body.call(phase.function, {}), call_if_any(body, body.program.after_phase),
                        body.call(body.program.check_invariants, {})});
}

Expr repeat_turns(Body& body, const Node& count, Expr turn) {
  return count_between(body, body.number(1), lower_as(body, count, int_type), [&](Expr) {
    return body.when(body.negation(body.native(Native::is_over, bool_type, {})), turn);
  });
}

Expr lower_run(Body& body, const Node& node) {
  if (node.text == "setup") return body.call(body.program.setup, {});
  if (!node.text.empty()) {
    const int phase = body.compilation.resolve(body.program.phases, node, "phase");
    if (phase == absent) return body.failure();
    body.compilation.refer(node.text_span, body.program.phases[phase], "phase " + node.text);
    return play_phase(body, body.program.phases[phase]);
  }
  Sequence turn(body);
  for (const Phase& phase : body.program.phases) {
    turn.add(body.when(phase.condition == absent ? body.boolean(true) : body.call(phase.condition, {}),
                       play_phase(body, phase)));
  }
  return repeat_turns(body, node[0], turn.finish(body.call(body.program.end_turn, {})));
}

/// In a fiber of its own, so that the game can end without ending the scenario.
Expr apart(Body& body, Expr play) {
  return body.fork(body.new_local(int_type), body.list({body.number(0)}), play, false);
}

Expr expect_odds(Body& body, const Node& node) {
  const Node& chance = node[1];
  const bool is_ratio = chance.is(Syntax::divide) && chance.text.empty();
  const auto [function, arguments] = close_over(body, node[0][0], may_play);
  return script_step(
      body, ScriptStep::odds,
      {body.number(function), body.list(arguments), lower_as(body, is_ratio ? chance[0] : chance, int_type),
       is_ratio ? lower_as(body, chance[1], int_type) : body.number(1)});
}

/// A comparison that fails shows both its values. What holds is known for the rest of the scenario.
Expr lower_expectation(Body& body, const Node& node) {
  const Temporarily place(body.at, node.span);
  const bool is_binary = node.is(Syntax::binary);
  if (is_binary && node.text == "and") {
    const Expr first = lower_expectation(body, node[0]);
    return body.sequence({first, lower_expectation(body, node[1])});
  }
  if (is_binary && node.text == "==" && node[0].is(Syntax::call) && node[0].text == "odds" &&
      node[0].children.size() == 1)
    return expect_odds(body, node);
  const auto source = [&](const Node& part) {
    return std::string(body.compilation.sources().text(part.span));
  };
  const Condition condition = lower_condition(body, node);
  std::vector<Expr> complaint{body.text("expected " + source(node))};
  Sequence sequence(body);
  Expr test = condition.test;
  if (is_binary && node.text.find_first_of("=<>") != std::string::npos && !test->failed() &&
      body.compilation.symbols().meanings(node[0].text).size() <= 1) {
    const bool widens = node.text == "==" || node.text == "!=";
    const auto operand = [&](Expr value) { return sequence.bind(widens ? widened(value) : value); };
    const Expr left = operand(lower(body, node[0]));
    const Expr right = operand(lower(body, node[1], left->type));
    test = compare_values(body, node.text, left, right, node.span);
    complaint = followed_by(complaint, {body.text(fmt::format(", but {} is ", source(node[0]))), left});
    if (!right->is(Shape::constant))
      complaint = followed_by(complaint, {body.text(fmt::format(" and {} is ", source(node[1]))), right});
  }
  body.learn(condition.if_true);
  return sequence.finish(
      body.when(body.negation(test), script_step(body, ScriptStep::failed, {body.joined(complaint)})));
}

void read_option(Compilation& compilation, const Node& pair, Scenario& scenario) {
  const std::string& name = pair[0].text;
  const Seating& seating = compilation.program.seating;
  const Symbol* symbol = compilation.symbols().find(name, Symbol::Kind::global);
  if (symbol != nullptr && compilation.program.globals[symbol->index].role == Global::Role::setting) {
    scenario.settings.emplace_back(
        symbol->index,
        lower_constant(compilation, pair[1], compilation.program.globals[symbol->index].type)->k);
  } else if (name == "players") {
    const Type* range =
        compilation.program.types.intern({.tag = Tag::integer, .low = seating.fewest, .high = seating.most});
    scenario.players = static_cast<int>(lower_constant(compilation, pair[1], range)->k);
  } else if (name == "dice" && pair[1].text == "seeded") {
    scenario.seeded = true;
  } else {
    std::vector<std::string> names{"players"};
    for (const Node* setting : compilation.declared(Syntax::setting)) names.push_back(setting->text);
    compilation.unknown(pair[0], "setting", names);
  }
}

}  // namespace

Expr lower_scenario_statement(Body& body, const Node& node) {
  if (!body.need(may_script, node.span, "script or check a game")) return body.failure();
  switch (node.kind) {
    case Syntax::script: return lower_script(body, node);
    case Syntax::writes: return lower_writes(body, node);
    case Syntax::run: return apart(body, lower_run(body, node));
    case Syntax::skip: return apart(body, repeat_turns(body, node[0], body.call(body.program.end_turn, {})));
    case Syntax::expect: return lower_expectation(body, node[0]);
    default:
      return script_step(
          body, ScriptStep::told,
          {lower_side(body, node[0]), lower_message(body, node[1]), body.boolean(node.text == "told")});
  }
}

void declare_scenarios(Compilation& compilation) {
  for (const Node* node : compilation.declared(Syntax::scenario)) {
    Scenario scenario{declared_by(*node)};
    for (const Node* pair : pointers_to(node->parts("with"))) read_option(compilation, *pair, scenario);
    scenario.function =
        compilation.declare_function({.name = "the scenario",
                                      .source = node,
                                      .result = nothing_type,
                                      .capabilities = may_play | may_script | may_overrule},
                                     [node](Body& body) { return lower_block(body, (*node)[0]); });
    compilation.program.scenarios.push_back(std::move(scenario));
  }
}

}  // namespace muster
