// Values, procedures, named dice and tables: whatever is called by name.
#include <fmt/core.h>

#include <algorithm>

#include "compile/declare/declare.hpp"

namespace muster {
namespace {

/// A table that only looks up a result is a value.
bool is_lookup(const Node& table) {
  const std::vector<Node>& rows = table.parts("body");
  return !table.has("roll") && std::none_of(rows.begin(), rows.end(),
                                            [](const Node& row) { return row.has("text") || row.has("do"); });
}

/// The routine's own parameters, without a bot's `self` or a roll's manner.
std::vector<Expr> own_arguments(Body& body, int index) {
  const Routine& routine = body.unit.routines[index];
  const auto first = body.parameters.begin() + (routine.bot == absent ? 0 : 1);
  return {first, first + static_cast<std::ptrdiff_t>(routine.parameters.size())};
}

Outline outline_of(Compilation& unit, int index) {
  const Routine& routine = unit.routines[index];
  const Node& node = *routine.node;
  Outline outline{.name = node.text,
                  .source = &node,
                  .parameters = names_of(routine.parameters),
                  .bot = routine.bot,
                  .routine = index};
  if (routine.bot != absent)
    outline.parameters.insert(outline.parameters.begin(), {"self", unit.side_type(), node.text_span});
  if (node.has("type")) outline.result = resolve_type(unit, *node.part("type"));
  const std::vector<Node>& rows = node.parts("body");
  const bool gives = std::any_of(rows.begin(), rows.end(),
                                 [](const Node& row) { return row.is(Syntax::error) || row.has("gives"); });
  if (outline.result == nullptr && (node.is(Syntax::procedure) || (node.is(Syntax::table) && !gives)))
    outline.result = unit.nothing_type;
  if (!routine.pure) outline.powers = routine.bot == absent ? may_play : may_roll | may_give;
  return outline;
}

Expr lower_plain(Body& body, int index) {
  const Node& node = *body.unit.routines[index].node;
  return node.is(Syntax::table) ? lower_table(body, index) : lower_result(body, node[0]);
}

/// Where there are `return`s, the base must be a function of its own for the modifiers to follow it.
Expr lower_value(Body& body, int index, bool explains) {
  const Routine& routine = body.unit.routines[index];
  if (!explains && body.unit.hooks_on(Occasion::Sort::modify, index).empty()) return lower_plain(body, index);
  const bool returns = routine.node->is(Syntax::table) || (*routine.node)[0].is(Syntax::block);
  Expr base = nullptr;
  if (returns) {
    base = body.call(body.unit.promise(outline_of(body.unit, index),
                                       [index](Body& inner) { return lower_plain(inner, index); }),
                     body.parameters);
  } else {
    base = lower_plain(body, index);
  }
  const Expr modified = apply_modifiers(body, index, own_arguments(body, index), base, explains);
  return body.result != nullptr ? convert(body, modified, body.result, routine.node->text_span) : modified;
}

/// One function rolls and modifies; another lets triggers intercept that, and for a table runs the row.
void promise_rolled(Compilation& unit, int index) {
  const Node& node = *unit.routines[index].node;
  Outline outline = outline_of(unit, index);
  outline.shown = static_cast<int>(outline.parameters.size());
  outline.parameters.push_back({"", unit.int_type, {}});
  Outline rolling = outline;
  rolling.result = unit.int_type;
  unit.routines[index].roll = unit.promise(rolling, [index, &node](Body& body) {
    const Node& source = node.is(Syntax::table) ? *node.part("roll") : node[0];
    const Expr rolled =
        convert(body, roll_source(body, source, body.parameters.back()), body.unit.int_type, source.span);
    return apply_modifiers(body, index, own_arguments(body, index), rolled, false);
  });
  unit.routines[index].function =
      unit.promise(node.is(Syntax::table) ? outline : rolling, [index, &node](Body& body) {
        return node.is(Syntax::table)
                   ? lower_table(body, index)
                   : intercept_roll(body, index, own_arguments(body, index), body.parameters.back());
      });
}

int declare_with_bases(Compilation& unit, const Declaration& declaration) {
  const int base = declaration.base != nullptr ? declare_with_bases(unit, *declaration.base) : absent;
  const int index = declare_routine(unit, declaration.node, absent);
  unit.routines[index].base = base;
  return index;
}

}  // namespace

std::vector<Parameter> declare_parameters(Compilation& unit, const Nodes& nodes, std::vector<Named> context) {
  std::vector<Parameter> parameters;
  for (const Node* node : nodes) {
    if (find_named(parameters, node->text) != absent)
      unit.error(node->text_span, fmt::format("there are two parameters called {}", node->text),
                 "Rename one.");
    Parameter parameter{declared_by(*node),
                        node->has("type") ? resolve_type(unit, *node->part("type")) : unit.unknown_type};
    if (!node->has("type") || node->has("in"))
      unit.error(node->span, "this parameter takes a name and a type",
                 "Only orders and answers have `in`, `some` and `new`.");
    if (const Node* fallback = node->part("default"))
      parameter.fallback = promise_value(unit, node->text, *fallback, context, parameter.type);
    context.push_back({parameter.name, parameter.type, parameter.span});
    parameters.push_back(std::move(parameter));
  }
  return parameters;
}

std::vector<Named> names_of(const std::vector<Parameter>& parameters) {
  std::vector<Named> names;
  names.reserve(parameters.size());
  for (const Parameter& parameter : parameters)
    names.push_back({parameter.name, parameter.type, parameter.span});
  return names;
}

int declare_routine(Compilation& unit, const Node& node, int bot) {
  const int index = static_cast<int>(unit.routines.size());
  std::vector<Named> context;
  if (bot != absent) context.push_back({"self", unit.side_type(), node.text_span});
  unit.routines.push_back(
      {.node = &node,
       .parameters = declare_parameters(unit, pointers_to(node.parts("parameters")), context),
       .pure = node.is(Syntax::value) || (node.is(Syntax::table) && is_lookup(node)),
       .bot = bot});
  if (node.is(Syntax::named_dice) || node.has("roll")) {
    promise_rolled(unit, index);
  } else {
    unit.routines[index].function = unit.promise(
        outline_of(unit, index), [index](Body& body) { return lower_value(body, index, false); });
  }
  return index;
}

int promise_explanation(Compilation& unit, int routine) {
  return unit.promise(outline_of(unit, routine),
                      [routine](Body& body) { return lower_value(body, routine, true); });
}

void declare_routines(Compilation& unit) {
  static const std::map<Syntax, std::string> keywords{{Syntax::value, "value"},
                                                      {Syntax::procedure, "procedure"},
                                                      {Syntax::named_dice, "dice"},
                                                      {Syntax::table, "table"}};
  for (const Declaration& declaration : unit.rules.declarations) {
    const Node& node = declaration.node;
    if (!keywords.contains(node.kind)) continue;
    unit.define(node.text, {Symbol::Sort::routine, declare_with_bases(unit, declaration), absent,
                            node.text_span, keywords.at(node.kind) + " " + node.text, node.note("doc")});
  }
}

}  // namespace muster
