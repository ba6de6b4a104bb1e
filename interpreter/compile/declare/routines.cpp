#include "compile/declare/routines.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "compile/constructs/hooks.hpp"
#include "compile/constructs/modifiers.hpp"
#include "compile/constructs/tables.hpp"
#include "compile/core/typing.hpp"
#include "compile/expressions/calls.hpp"
#include "compile/load/identity.hpp"
#include "compile/statements/statements.hpp"

namespace muster {
namespace {

/// A table that only looks up a result is a value.
bool is_lookup(ast::Table table) {
  const ast::ListOf<ast::Row> rows = table.rows();
  return table.roll() == nullptr && std::none_of(rows.begin(), rows.end(), [](ast::Row row) {
           return row.text() != nullptr || row.block() != nullptr;
         });
}

/// Whether its type can be inferred, if it states none.
bool may_give_result(ast::Routine routine) {
  const std::optional table = ast::as<ast::Table>(routine);
  if (!table) return !routine.node().is(Syntax::procedure);
  const ast::ListOf<ast::Row> rows = table->rows();
  return table->has_unreadable_member() ||
         std::any_of(rows.begin(), rows.end(), [](ast::Row row) { return !row.results().empty(); });
}

/// The routine's own parameters, without a bot's `self` or a roll's manner.
std::vector<Expr> own_arguments(Body& body, int index) {
  const Routine& routine = body.compilation.routines()[index];
  const auto first = body.parameters.begin() + (routine.bot == absent ? 0 : 1);
  return {first, first + static_cast<std::ptrdiff_t>(routine.parameters.size())};
}

Signature signature_of(Compilation& compilation, int index) {
  const Routine& routine = compilation.routines()[index];
  const ast::Routine node = routine.syntax;
  Signature signature{.name = node.name(),
                      .source = &node.node(),
                      .parameters = names_of(routine.parameters),
                      .bot = routine.bot,
                      .routine = index};
  if (routine.bot != absent)
    signature.parameters.insert(signature.parameters.begin(),
                                {"self", compilation.side_type(), node.name_span()});
  if (node.type() != nullptr) signature.result = resolve_type(compilation, *node.type());
  if (signature.result == nullptr && !may_give_result(node)) signature.result = nothing_type;
  if (!routine.pure) signature.capabilities = routine.bot == absent ? may_play : may_roll | may_give;
  if (!routine.pure && node.is_for_tests()) signature.capabilities = may_test;
  return signature;
}

Expr lower_plain(Body& body, int index) {
  const Routine& routine = body.compilation.routines()[index];
  const std::optional function = ast::as<ast::Function>(routine.syntax);
  if (!function) return lower_table(body, index);
  const Expr result = lower_result(body, function->definition());
  if (routine.pure || routine.bot != absent || routine.syntax.is_for_tests() ||
      !body.compilation.options().surveys)
    return result;
  return body.sequence({body.cover(CoveragePoint::Sort::action, "procedure " + routine.syntax.name(),
                                   routine.syntax.name_span()),
                        result});
}

/// Where there are `return`s, the base must be a function of its own for the modifiers to follow it.
Expr lower_value(Body& body, int index, bool explains) {
  const Routine& routine = body.compilation.routines()[index];
  if (!explains && body.compilation.hooks().on(Occasion::Kind::modify, index).empty())
    return lower_plain(body, index);
  const std::optional function = ast::as<ast::Function>(routine.syntax);
  const bool returns = !function || function->definition().is(Syntax::block);
  Expr base = nullptr;
  if (returns) {
    base = body.call(
        body.compilation.declare_function(signature_of(body.compilation, index),
                                          [index](Body& inner) { return lower_plain(inner, index); }),
        body.parameters);
  } else {
    base = lower_plain(body, index);
  }
  const Expr modified = apply_modifiers(body, index, own_arguments(body, index), base,
                                        explains ? Explaining::in_full : Explaining::no);
  return body.result != nullptr ? convert(body, modified, body.result, routine.syntax.name_span()) : modified;
}

/// The modifiers once more, for each reader of an open roll to work out those that he may know of.
void declare_roll_modifiers(Compilation& compilation, int index) {
  if (compilation.hooks().on(Occasion::Kind::modify, index).empty()) return;
  Signature signature = signature_of(compilation, index);
  signature.parameters.push_back({"", int_type, {}});
  signature.result = int_type;
  const FunctionId function = compilation.declare_function(signature, [index](Body& body) {
    return apply_modifiers(body, index, own_arguments(body, index), body.parameters.back(),
                           Explaining::to_players);
  });
  compilation.program.functions[compilation.routines()[index].roll].modifiers = function;
}

/// One function rolls and modifies; another lets triggers intercept that, and for a table runs the row.
void declare_rolled(Compilation& compilation, Routine& routine, int index) {
  const Node& source = *ast::dice_of(routine.syntax);
  const bool is_table = ast::Table::fits(routine.syntax);
  Signature signature = signature_of(compilation, index);
  signature.shown = static_cast<int>(signature.parameters.size());
  signature.parameters.push_back({"", int_type, {}});
  Signature rolling = signature;
  rolling.result = int_type;
  routine.roll = compilation.declare_function(rolling, [index, &source](Body& body) {
    const Expr rolled =
        convert(body, roll_source(body, source, body.parameters.back()), int_type, source.span);
    declare_roll_modifiers(body.compilation, index);
    return apply_modifiers(body, index, own_arguments(body, index), rolled);
  });
  compilation.program.functions[routine.roll].is_a_roll = true;
  routine.function =
      compilation.declare_function(is_table ? signature : rolling, [index, is_table](Body& body) {
        return is_table ? lower_table(body, index)
                        : intercept_roll(body, index, own_arguments(body, index), body.parameters.back());
      });
}

int declare_with_bases(Compilation& compilation, Routines& routines, const Declaration& declaration) {
  const int base =
      declaration.base != nullptr ? declare_with_bases(compilation, routines, *declaration.base) : absent;
  const int index = declare_routine(compilation, routines, {declaration.node}, absent);
  routines[index].base = base;
  return index;
}

}  // namespace

std::vector<Parameter> declare_parameters(Compilation& compilation, ast::ListOf<ast::Parameter> nodes,
                                          std::vector<Named> context) {
  std::vector<Parameter> parameters;
  for (const ast::Parameter node : nodes) {
    if (find_named(parameters, node.name()) != absent)
      compilation.error(node.name_span(), fmt::format("there are two parameters called {}", node.name()),
                        "Rename one.");
    Parameter parameter{declared_by(node),
                        node.type() != nullptr ? resolve_type(compilation, *node.type()) : unknown_type};
    if (node.type() == nullptr || node.domain() != nullptr)
      compilation.error(node.span(), "this parameter takes a name and a type",
                        "Only orders and answers have `in`, `some` and `new`.");
    if (const Node* fallback = node.fallback())
      parameter.fallback = declare_value(compilation, node.name(), *fallback, context, parameter.type);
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

int declare_routine(Compilation& compilation, Routines& routines, ast::Routine node, BotId bot) {
  const int index = static_cast<int>(routines.size());
  std::vector<Named> context;
  if (bot != absent) context.push_back({"self", compilation.side_type(), node.name_span()});
  const std::optional table = ast::as<ast::Table>(node);
  routines.push_back({.syntax = node,
                      .parameters = declare_parameters(compilation, node.parameters(), context),
                      .pure = table ? is_lookup(*table) : node.node().is(Syntax::value),
                      .bot = bot});
  if (ast::dice_of(node) != nullptr) {
    declare_rolled(compilation, routines[index], index);
  } else {
    routines[index].function = compilation.declare_function(
        signature_of(compilation, index), [index](Body& body) { return lower_value(body, index, false); });
  }
  return index;
}

FunctionId declare_value(Compilation& compilation, const std::string& name, const Node& source,
                         std::vector<Named> parameters, const Type* result) {
  return compilation.declare_function(
      {.name = name, .source = &source, .parameters = std::move(parameters), .result = result},
      [&source](Body& body) { return lower_result(body, source); });
}

FunctionId declare_explanation(Compilation& compilation, int routine) {
  return compilation.declare_function(signature_of(compilation, routine),
                                      [routine](Body& body) { return lower_value(body, routine, true); });
}

void declare_routines(Compilation& compilation, Symbols& symbols, Routines& routines) {
  for (const Declaration& declaration : compilation.rules.declarations) {
    const Node& node = declaration.node;
    if (!ast::Routine::fits(node)) continue;
    symbols.define(compilation, node.text,
                   {Symbol::Kind::routine, declare_with_bases(compilation, routines, declaration), absent,
                    node.text_span, fmt::format("{} {}", keyword_of(node), node.text), node.doc()});
  }
}

}  // namespace muster
