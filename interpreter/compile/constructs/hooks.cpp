#include "compile/constructs/hooks.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "compile/core/typing.hpp"
#include "compile/expressions/conditions.hpp"
#include "compile/expressions/expressions.hpp"
#include "compile/expressions/names.hpp"
#include "compile/statements/statements.hpp"

namespace muster {
namespace {

/// A ban need not name the last parameters if they may be left out, so an order can gain one.
std::size_t needed_by_ban(const Program& program, ast::Forbid ban) {
  const std::vector<Parameter>& parameters =
      program.orders[find_named(program.orders, ban.name())].parameters;
  std::size_t needed = parameters.size();
  while (needed > 0 && parameters[needed - 1].fallback != absent) --needed;
  return needed;
}

/// The names that a hook gives to its target's arguments; a `forbid`'s giver, or a roll's result, comes last.
Nodes patterns_of(Body& body, ast::Hook hook, std::size_t arguments) {
  static const Node ignored{.kind = Syntax::name, .text = "_"};
  static const Node result{.kind = Syntax::name, .text = "result"};
  const std::optional forbid = ast::as<ast::Forbid>(hook);
  const ast::Moment moment = ast::moment_of(hook);
  const std::size_t wanted = arguments - (forbid || moment == ast::Moment::roll ? 1 : 0);
  const std::size_t needed = forbid ? needed_by_ban(body.program, *forbid) : wanted;
  Nodes patterns;
  for (const Node& name : hook.binds()) patterns.push_back(&name);
  if (patterns.size() > wanted ||
      (!patterns.empty() && patterns.size() < needed && moment != ast::Moment::change)) {
    body.error(hook.name_span(),
               fmt::format("{} has {} argument{}, but this names {}", hook.name(), wanted,
                           wanted == 1 ? "" : "s", patterns.size()),
               "Name each one, with _ for those that are not needed.");
    for (const Node* pattern : patterns) body.name(pattern->text, body.failure(), pattern->span);
  }
  patterns.resize(wanted, &ignored);
  if (forbid) patterns.push_back(forbid->giver() != nullptr ? forbid->giver() : &ignored);
  if (moment == ast::Moment::roll) patterns.push_back(&result);
  return patterns;
}

Expr when_it_holds(Body& body, const Hook& hook, const std::function<Expr()>& inner) {
  Expr test = assume(body, hook.syntax.when());
  if (hook.syntax.is_for_tests()) test = body.both(body.native(Native::in_scenario, bool_type, {}), test);
  return body.when(test, inner());
}

Expr for_each_instance(Body& body, const Hook& hook, Expr instances, const std::function<Expr()>& inner) {
  const Expr instance = body.new_local(instances->type->item);
  Sequence sequence(body);
  name_instance(body, sequence, hook.effect, instance);
  return body.each(instance, instances, sequence.finish(when_it_holds(body, hook, inner)), true);
}

/// An effect's hook whose `self` matches this argument.
Expr on_subject(Body& body, const Hook& hook, Expr subject, Span span, const std::function<Expr()>& inner) {
  const Effect& effect = body.program.effects[hook.effect];
  const Type* type = body.compilation.thing_type(body.program.fields[effect.instances].kind);
  if (!subject->is(Tag::thing) || common_type(body.compilation, subject->type, type) == nullptr) {
    return subject->failed() ? subject
                             : body.error(span, fmt::format("this argument is {}, but {} is on {}",
                                                            a_value_of(body.program, subject->type),
                                                            effect.name, a_value_of(body.program, type)));
  }
  const Expr instances = read_field(body, subject, effect.instances);
  Expr test = body.compare(Comparison::unequal, instances, body.number(empty));
  if (!fits(body.compilation, subject->type, type))
    test = body.both(body.native(Native::is_kind, bool_type, {subject}, type->index), test);
  // An earlier handler may have removed it.
  if (ast::On::fits(hook.syntax)) test = body.both(body.native(Native::exists, bool_type, {subject}), test);
  if (effect.stacks || !body.compilation.effects()[hook.effect].parameters.empty())
    return body.when(test, for_each_instance(body, hook, instances, inner));
  body.name("self", body.retyped(subject, type), span);
  return body.when(test, when_it_holds(body, hook, inner));
}

/// The names in scope as parameters, with the types that tests have shown, and their values.
std::pair<std::vector<Named>, std::vector<Expr>> captures(Body& body) {
  std::vector<Named> parameters;
  std::vector<Expr> values;
  for (const Binding& binding : body.bindings()) {
    if (body.find(binding.name)->serial != binding.serial) continue;
    values.push_back(body.narrowed({.kind = Syntax::name, .text = binding.name}, binding.value));
    parameters.push_back({binding.name, values.back()->type, binding.span});
  }
  return {parameters, values};
}

/// A handler is a function of its own, so that it has its own name and @rule and can `return`.
Expr call_handler(Body& body, const Hook& hook, const std::vector<Expr>& extra, const Type* result,
                  const std::function<Expr(Body&)>& build) {
  const ast::On node{hook.syntax.node()};
  auto [parameters, values] = captures(body);
  const int shown = static_cast<int>(parameters.size());
  for (const Expr value : extra) parameters.push_back({"", value->type, {}});
  const std::string trigger = node.moment() == ast::Moment::expire
                                  ? body.compilation.effects()[hook.effect].name + " expiring"
                                  : "on " + node.name();
  const std::string name = node.label() != nullptr ? node.label()->text : trigger;
  const FunctionId function = body.compilation.declare_function(
      {.name = name,
       .source = &node.node(),
       .parameters = parameters,
       .result = result,
       .capabilities = node.is_for_tests() ? may_test : may_play,
       .shown = shown},
      [node, build, name](Body& handler) {
        assume(handler, node.when());  // for what it shows; the caller has tested it
        const Expr reached = handler.cover(CoveragePoint::Sort::hook, "trigger " + name, node.span());
        return handler.sequence({reached, build(handler)});
      });
  std::string& rule = body.program.functions[function].rule;
  if (rule.empty() && hook.effect != absent) rule = body.program.effects[hook.effect].rule;
  return body.call(function, followed_by(values, extra));
}

Expr call_plain_handler(Body& body, const Hook& hook) {
  return call_handler(body, hook, {}, nothing_type, [node = ast::On{hook.syntax.node()}](Body& handler) {
    return lower_block(handler, node.block());
  });
}

Expr count_event(Body& body, const Hook& hook) {
  const Temporarily pure(body.capabilities, 0);
  const Node* counting = ast::On{hook.syntax.node()}.counting();
  const Expr number = counting != nullptr ? lower_as(body, *counting, int_type) : body.number(1);
  return body.perform(Native::add_to_measure, {number}, hook.measure);
}

}  // namespace

void name_instance(Body& body, Sequence& sequence, EffectId effect, Expr instance) {
  for (const FieldId index : body.program.kinds[body.program.effects[effect].kind].fields) {
    const Field& field = body.program.fields[index];
    if (field.offset == effect_last_turn) continue;
    body.name(field.offset == effect_subject ? "self" : field.name,
              sequence.bind(read_offset(body, instance, field.offset, field.type)), field.span);
  }
}

Expr under_hook(Body& body, const Hook& hook, const std::vector<Expr>& arguments,
                const std::function<Expr()>& inner) {
  const Body::Scope scope(body, Body::Scope::sealed);
  const Temporarily place(body.at, hook.syntax.span());
  const Nodes patterns = patterns_of(body, hook.syntax, arguments.size());
  std::size_t subject = patterns.size();
  for (std::size_t i = 0; i < patterns.size(); ++i) {
    if (patterns[i]->text != "self") {
      body.name(patterns[i]->text, arguments[i], patterns[i]->span);
    } else if (hook.effect == absent || subject < i) {
      return body.error(patterns[i]->span, "`self` matches one argument, and only inside an effect",
                        "Give the argument a name.");
    } else {
      subject = i;
    }
  }
  if (hook.effect == absent) return when_it_holds(body, hook, inner);
  if (subject < patterns.size())
    return on_subject(body, hook, arguments[subject], patterns[subject]->span, inner);
  return for_each_instance(body, hook, things_of(body, body.program.effects[hook.effect].kind), inner);
}

Expr run_handlers(Body& body, Occasion occasion, const std::vector<Expr>& arguments) {
  Sequence sequence(body);
  for (const Hook& hook : body.compilation.hooks().on(occasion.kind, occasion.index)) {
    const auto inner = [&] {
      return hook.measure == absent ? call_plain_handler(body, hook) : count_event(body, hook);
    };
    if (occasion.kind == Occasion::Kind::expire) {
      const Body::Scope scope(body);
      sequence.add(when_it_holds(body, hook, inner));
    } else {
      sequence.add(under_hook(body, hook, arguments, inner));
    }
  }
  return sequence.finish();
}

Expr intercept_roll(Body& body, int routine, const std::vector<Expr>& arguments, Expr manner) {
  const FunctionId roll = body.compilation.routines()[routine].roll;
  const std::vector<Expr> to_roll = followed_by(arguments, {manner});
  Sequence sequence(body);
  const Expr result = sequence.variable(body.call(roll, to_roll));
  for (const Hook& hook : body.compilation.hooks().on(Occasion::Kind::roll, routine)) {
    const auto build = [node = ast::On{hook.syntax.node()}, roll, count = to_roll.size()](Body& handler) {
      Sequence inner(handler);
      handler.bare_return = inner.variable(handler.find("result")->value);
      handler.name("result", handler.bare_return, node.name_span(), true);
      handler.reroll = handler.call(
          roll, {handler.parameters.end() - static_cast<std::ptrdiff_t>(count), handler.parameters.end()});
      return inner.finish(lower_result(handler, node.block()));
    };
    sequence.add(under_hook(body, hook, followed_by(arguments, {result}), [&] {
      return body.assign(result, call_handler(body, hook, to_roll, int_type, build));
    }));
  }
  return sequence.finish(result);
}

std::pair<FunctionId, std::vector<Expr>> close_over(Body& body, const Node& node, unsigned capabilities) {
  auto [parameters, values] = captures(body);
  const FunctionId function =
      body.compilation.declare_function({.name = body.draft.signature.name,
                                         .source = &node,
                                         .parameters = parameters,
                                         .result = bool_type,
                                         .capabilities = capabilities,
                                         .shown = 0},
                                        [&node](Body& inner) { return lower_condition(inner, node).test; });
  return {function, values};
}

}  // namespace muster
