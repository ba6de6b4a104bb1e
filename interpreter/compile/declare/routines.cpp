#include "compile/declare/routines.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "compile/constructs/hooks.hpp"
#include "compile/constructs/modifiers.hpp"
#include "compile/constructs/tables.hpp"
#include "compile/core/typing.hpp"
#include "compile/expressions/calls.hpp"
#include "compile/statements/statements.hpp"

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
  const Routine& routine = body.compilation.routines()[index];
  const auto first = body.parameters.begin() + (routine.bot == absent ? 0 : 1);
  return {first, first + static_cast<std::ptrdiff_t>(routine.parameters.size())};
}

Signature signature_of(Compilation& compilation, int index) {
  const Routine& routine = compilation.routines()[index];
  const Node& node = *routine.node;
  Signature signature{.name = node.text,
                      .source = &node,
                      .parameters = names_of(routine.parameters),
                      .bot = routine.bot,
                      .routine = index};
  if (routine.bot != absent)
    signature.parameters.insert(signature.parameters.begin(),
                                {"self", compilation.side_type(), node.text_span});
  if (node.has("type")) signature.result = resolve_type(compilation, *node.part("type"));
  const std::vector<Node>& rows = node.parts("body");
  const bool gives = std::any_of(rows.begin(), rows.end(),
                                 [](const Node& row) { return row.is(Syntax::error) || row.has("gives"); });
  if (signature.result == nullptr && (node.is(Syntax::procedure) || (node.is(Syntax::table) && !gives)))
    signature.result = nothing_type;
  if (!routine.pure) signature.capabilities = routine.bot == absent ? may_play : may_roll | may_give;
  return signature;
}

Expr lower_plain(Body& body, int index) {
  const Node& node = *body.compilation.routines()[index].node;
  return node.is(Syntax::table) ? lower_table(body, index) : lower_result(body, node[0]);
}

/// Where there are `return`s, the base must be a function of its own for the modifiers to follow it.
Expr lower_value(Body& body, int index, bool explains) {
  const Routine& routine = body.compilation.routines()[index];
  if (!explains && body.compilation.hooks().on(Occasion::Kind::modify, index).empty())
    return lower_plain(body, index);
  const bool returns = routine.node->is(Syntax::table) || (*routine.node)[0].is(Syntax::block);
  Expr base = nullptr;
  if (returns) {
    base = body.call(
        body.compilation.declare_function(signature_of(body.compilation, index),
                                          [index](Body& inner) { return lower_plain(inner, index); }),
        body.parameters);
  } else {
    base = lower_plain(body, index);
  }
  const Expr modified = apply_modifiers(body, index, own_arguments(body, index), base, explains);
  return body.result != nullptr ? convert(body, modified, body.result, routine.node->text_span) : modified;
}

/// One function rolls and modifies; another lets triggers intercept that, and for a table runs the row.
void declare_rolled(Compilation& compilation, Routine& routine, int index) {
  const Node& node = *routine.node;
  Signature signature = signature_of(compilation, index);
  signature.shown = static_cast<int>(signature.parameters.size());
  signature.parameters.push_back({"", int_type, {}});
  Signature rolling = signature;
  rolling.result = int_type;
  routine.roll = compilation.declare_function(rolling, [index, &node](Body& body) {
    const Node& source = node.is(Syntax::table) ? *node.part("roll") : node[0];
    const Expr rolled =
        convert(body, roll_source(body, source, body.parameters.back()), int_type, source.span);
    return apply_modifiers(body, index, own_arguments(body, index), rolled, false);
  });
  routine.function =
      compilation.declare_function(node.is(Syntax::table) ? signature : rolling, [index, &node](Body& body) {
        return node.is(Syntax::table)
                   ? lower_table(body, index)
                   : intercept_roll(body, index, own_arguments(body, index), body.parameters.back());
      });
}

int declare_with_bases(Compilation& compilation, Routines& routines, const Declaration& declaration) {
  const int base =
      declaration.base != nullptr ? declare_with_bases(compilation, routines, *declaration.base) : absent;
  const int index = declare_routine(compilation, routines, declaration.node, absent);
  routines[index].base = base;
  return index;
}

}  // namespace

std::vector<Parameter> declare_parameters(Compilation& compilation, const Nodes& nodes,
                                          std::vector<Named> context) {
  std::vector<Parameter> parameters;
  for (const Node* node : nodes) {
    if (find_named(parameters, node->text) != absent)
      compilation.error(node->text_span, fmt::format("there are two parameters called {}", node->text),
                        "Rename one.");
    Parameter parameter{declared_by(*node),
                        node->has("type") ? resolve_type(compilation, *node->part("type")) : unknown_type};
    if (!node->has("type") || node->has("in"))
      compilation.error(node->span, "this parameter takes a name and a type",
                        "Only orders and answers have `in`, `some` and `new`.");
    if (const Node* fallback = node->part("default"))
      parameter.fallback = declare_value(compilation, node->text, *fallback, context, parameter.type);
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

int declare_routine(Compilation& compilation, Routines& routines, const Node& node, int bot) {
  const int index = static_cast<int>(routines.size());
  std::vector<Named> context;
  if (bot != absent) context.push_back({"self", compilation.side_type(), node.text_span});
  routines.push_back(
      {.node = &node,
       .parameters = declare_parameters(compilation, pointers_to(node.parts("parameters")), context),
       .pure = node.is(Syntax::value) || (node.is(Syntax::table) && is_lookup(node)),
       .bot = bot});
  if (node.is(Syntax::named_dice) || node.has("roll")) {
    declare_rolled(compilation, routines[index], index);
  } else {
    routines[index].function = compilation.declare_function(
        signature_of(compilation, index), [index](Body& body) { return lower_value(body, index, false); });
  }
  return index;
}

int declare_value(Compilation& compilation, const std::string& name, const Node& source,
                  std::vector<Named> parameters, const Type* result) {
  return compilation.declare_function(
      {.name = name, .source = &source, .parameters = std::move(parameters), .result = result},
      [&source](Body& body) { return lower_result(body, source); });
}

int declare_explanation(Compilation& compilation, int routine) {
  return compilation.declare_function(signature_of(compilation, routine),
                                      [routine](Body& body) { return lower_value(body, routine, true); });
}

void declare_routines(Compilation& compilation, Symbols& symbols, Routines& routines) {
  static const std::map<Syntax, std::string> keywords{{Syntax::value, "value"},
                                                      {Syntax::procedure, "procedure"},
                                                      {Syntax::named_dice, "dice"},
                                                      {Syntax::table, "table"}};
  for (const Declaration& declaration : compilation.rules.declarations) {
    const Node& node = declaration.node;
    if (!keywords.contains(node.kind)) continue;
    symbols.define(compilation, node.text,
                   {Symbol::Kind::routine, declare_with_bases(compilation, routines, declaration), absent,
                    node.text_span, keywords.at(node.kind) + " " + node.text, node.note("doc")});
  }
}

}  // namespace muster
