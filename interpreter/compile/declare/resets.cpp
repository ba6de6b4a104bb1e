#include "compile/declare/resets.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "compile/core/typing.hpp"
#include "compile/expressions/names.hpp"
#include "compile/statements/assignment.hpp"
#include "grammar/ast/world.hpp"

namespace muster {
namespace {

/// What a field or state goes back to, if it has no default of its own.
Expr blank_for(Body& body, ast::Variable node, const Type* type) {
  if (starts_empty(type)) return body.constant(type->blank(), type);
  return body.error(node.resets()->span, fmt::format("{} has no default to go back to", node.name()),
                    "Give it one with `=`.");
}

/// A resource's change is in the ledger. No other is reported, as it is no news.
Expr reset_field(Body& body, ast::Variable node, FieldId index) {
  const Type* type = body.compilation.type_of_field(index, node.span());
  const Field& field = body.program.fields[index];
  const Expr thing = body.new_local(body.compilation.thing_type(field.kind));
  Sequence sequence(body);
  const Expr value = sequence.bind(field.initial != absent ? body.call(field.initial, {thing})
                                                           : blank_for(body, node, type));
  sequence.add(field.role == Field::Role::resource
                   ? set_resource(body, thing, index, value, "a new " + spaced(node.resets()->text))
                   : store_field(body, thing, index, value, false));
  return body.each(thing, things_of(body, field.kind), sequence.finish());
}

Expr reset_state(Body& body, ast::Variable node, GlobalId index, FunctionId initial) {
  const Type* type = body.compilation.type_of_global(index, node.span());
  return body.instruction(Op::set_global, nothing_type,
                          {initial != absent ? body.call(initial, {}) : blank_for(body, node, type)}, index);
}

}  // namespace

Resets::Resets(Compilation& compilation, const GlobalDefaults& defaults,
               const std::vector<std::string>& periods) {
  Program& program = compilation.program;
  const auto add = [&](ast::Variable node, Build build) {
    if (std::ranges::count(periods, node.resets()->text) == 0)
      return compilation.unknown(*node.resets(), "counter of the calendar", periods);
    functions_.emplace(
        node.resets()->text,
        compilation.declare_function(
            {.name = node.name(), .source = &node.node(), .result = nothing_type, .capabilities = may_change},
            std::move(build)));
  };
  for (const ast::KindOrRelation kind : compilation.declared<ast::KindOrRelation>()) {
    const Symbol* symbol = compilation.symbols().find(kind.name(), Symbol::Kind::kind);
    for (const ast::Variable node : kind.fields()) {
      if (node.resets() == nullptr || symbol == nullptr) continue;
      const FieldId field = program.find_field(symbol->thing_kind(), node.name());
      if (field == absent) continue;
      program.fields[field].assigned = true;
      add(node, [node, field](Body& body) { return reset_field(body, node, field); });
    }
  }
  for (const ast::State node : compilation.declared<ast::State>()) {
    if (node.resets() == nullptr) continue;
    const GlobalId state = compilation.symbols().find(node.name(), Symbol::Kind::global)->global();
    const FunctionId initial = defaults.contains(state) ? defaults.at(state) : absent;
    program.globals[state].assigned = true;
    add(node, [node, state, initial](Body& body) { return reset_state(body, node, state, initial); });
  }
}

std::vector<Expr> Resets::calls(Body& body, const std::string& period) const {
  std::vector<Expr> all;
  for (auto [entry, end] = functions_.equal_range(period); entry != end; ++entry)
    all.push_back(body.call(entry->second, {}));
  return all;
}

}  // namespace muster
