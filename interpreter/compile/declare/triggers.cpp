// Finds what each `modify`, `on` and `forbid` is about. The target's own code then calls it.
#include <fmt/core.h>

#include <optional>

#include "compile/declare/declare.hpp"

namespace muster {
namespace {

std::optional<Occasion> occasion_if(Occasion::Sort sort, int index) {
  return index == absent ? std::nullopt : std::optional(Occasion{sort, index});
}

int resolve_hooked_routine(Compilation& unit, const Node& hook) {
  const Symbol* symbol = unit.find(hook.text, Symbol::Sort::routine);
  if (symbol == nullptr) {
    std::vector<std::string> names;
    for (const Routine& routine : unit.routines) names.push_back(routine.node->text);
    unit.unknown(hook, "value, dice or table", names);
    return absent;
  }
  unit.refer(hook.text_span, *symbol);
  const Routine& routine = unit.routines[symbol->index];
  if (routine.roll != absent || (routine.pure && hook.is(Syntax::modify))) return symbol->index;
  unit.error(hook.text_span,
             fmt::format("{} is not {}", hook.text,
                         hook.is(Syntax::modify) ? "a value, so it cannot be modified" : "rolled"),
             "A variant can `replace` it.");
  return absent;
}

/// `Kind.field`, whose handlers get the thing and its old value.
int resolve_changed_field(Compilation& unit, const Node& hook) {
  const std::size_t dot = std::min(hook.text.find('.'), hook.text.size() - 1);
  const int kind = resolve_kind(
      unit, {.span = hook.text_span, .text = hook.text.substr(0, dot), .text_span = hook.text_span});
  if (kind == absent) return absent;
  const Node name{.span = hook.text_span, .text = hook.text.substr(dot + 1), .text_span = hook.text_span};
  const int index = unit.program.find_field(kind, name.text);
  if (index == absent) return resolve_field(unit, kind, name);
  const Field& field = unit.program.fields[index];
  if (field.role != Field::Role::plain || field.kind != kind) {
    unit.error(hook.text_span, fmt::format("a trigger cannot watch {}", hook.text),
               field.kind != kind
                   ? fmt::format("Watch {}.{}, and test the kind with `is`.",
                                 unit.program.kinds[field.kind].name, name.text)
                   : "Resources and relations have no `on change`. Raise an event where it changes.");
    return absent;
  }
  if (unit.change_handlers.contains(index)) return index;
  // The old value's type may not be inferred yet.
  const Outline outline{.name = "on change " + hook.text,
                        .parameters = {{"", unit.thing_type(kind), {}}, {"", unit.unknown_type, {}}},
                        .result = unit.nothing_type,
                        .powers = may_play,
                        .shown = 1};
  unit.change_handlers[index] = unit.promise(outline, [index](Body& body) {
    return run_handlers(
        body, {Occasion::Sort::change, index},
        {body.parameters[0], body.retyped(body.parameters[1], body.unit.type_of_field(index, body.at))});
  });
  return index;
}

template <class Table>
int resolve_hooked(Compilation& unit, const Table& table, const Node& hook, const std::string& what) {
  const int index = unit.resolve(table, hook, what);
  if (index != absent) unit.refer(hook.text_span, table[index], what + " " + hook.text);
  return index;
}

std::optional<Occasion> occasion_of(Compilation& unit, const Hook& hook) {
  const Node& node = *hook.node;
  if (node.is(Syntax::modify)) return occasion_if(Occasion::Sort::modify, resolve_hooked_routine(unit, node));
  if (node.is(Syntax::forbid)) return occasion_if(Occasion::Sort::forbid, resolve_order(unit, node));
  if (node.has("roll")) return occasion_if(Occasion::Sort::roll, resolve_hooked_routine(unit, node));
  if (node.has("change")) return occasion_if(Occasion::Sort::change, resolve_changed_field(unit, node));
  if (node.has("start") || node.has("end"))
    return occasion_if(node.has("start") ? Occasion::Sort::start : Occasion::Sort::end,
                       resolve_hooked(unit, unit.program.phases, node, "phase"));
  if (node.has("expire")) {
    const Node* effect = hook.effect == absent ? nullptr : unit.effects[hook.effect].node;
    if (effect != nullptr && (effect->has("lasts") || effect->has("until")))
      return Occasion{Occasion::Sort::expire, hook.effect};
    unit.error(node.span, "only an effect with `lasts` or `until` can expire");
    return std::nullopt;
  }
  const int event = unit.resolve(unit.events, node, "event");
  if (event != absent)
    unit.refer(node.text_span, declared_by(*unit.events[event].node), "event " + node.text);
  return occasion_if(Occasion::Sort::event, event);
}

void declare_event(Compilation& unit, const Node& node) {
  const int index = static_cast<int>(unit.events.size());
  Callable& event = unit.events.emplace_back(
      Callable{node.text, &node, declare_parameters(unit, pointers_to(node.parts("parameters")), {})});
  event.function = unit.promise(
      {.name = node.text,
       .source = &node,
       .parameters = names_of(event.parameters),
       .result = unit.nothing_type,
       .powers = may_play},
      [index](Body& body) { return run_handlers(body, {Occasion::Sort::event, index}, body.parameters); });
}

}  // namespace

void declare_hooks(Compilation& unit) {
  for (const Node* node : unit.declared(Syntax::event)) declare_event(unit, *node);
  const auto add = [&](const Hook& hook) {
    if (const std::optional<Occasion> occasion = occasion_of(unit, hook))
      unit.hooks[*occasion].push_back(hook);
  };
  for (const Declaration& declaration : unit.rules.declarations) {
    const Node& node = declaration.node;
    if (node.is(Syntax::modify) || node.is(Syntax::on) || node.is(Syntax::forbid))
      add({&node, declaration.layer});
    const int effect = node.is(Syntax::effect) ? find_named(unit.effects, node.text) : absent;
    if (effect == absent || unit.program.effects[effect].instances == absent) continue;
    for (const Node* member : pointers_to(node.parts("body"))) add({member, declaration.layer, effect});
  }
  const Nodes measures = unit.declared(Syntax::measure);
  for (int measure = 0; measure < std::ssize(measures); ++measure) {
    if (const Node& counted = (*measures[measure])[0]; counted.is(Syntax::on))
      add({.node = &counted, .measure = measure});
  }
}

}  // namespace muster
