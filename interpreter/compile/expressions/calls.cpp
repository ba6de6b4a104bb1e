#include "compile/expressions/calls.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "compile/constructs/decks.hpp"
#include "compile/constructs/questions.hpp"
#include "compile/core/typing.hpp"
#include "compile/expressions/builtins.hpp"
#include "compile/expressions/expressions.hpp"
#include "compile/expressions/names.hpp"
#include "compile/statements/assignment.hpp"
#include "compile/statements/knowledge.hpp"

namespace muster {
namespace {

std::string signature_text(const Program& program, const std::string& name,
                           const std::vector<Parameter>& parameters) {
  std::string text;
  for (const Parameter& parameter : parameters) {
    text +=
        fmt::format("{}{}: {}", text.empty() ? "" : ", ", parameter.name, program.name_of(parameter.type));
  }
  return fmt::format("{}({})", name, text);
}

Expr make_record(Body& body, ast::Call node, int record) {
  const std::size_t count = body.program.records[record].fields.size();
  std::vector<Expr> values(count, nullptr);
  Sequence sequence(body);
  std::size_t next = 0;
  for (const Node& argument : node.arguments()) {
    const std::optional named = ast::as<ast::Pair>(argument);
    const int index = named ? body.compilation.resolve(body.program.records[record].fields, named->key(),
                                                       "field of " + node.name())
                            : static_cast<int>(next++);
    if (index == absent) return body.failure();
    if (static_cast<std::size_t>(index) >= count || values[index] != nullptr)
      return body.error(argument.span, "this is one value too many for " + node.name());
    values[index] =
        sequence.bind(lower_as(body, named ? named->value() : argument,
                               body.compilation.type_of_record_field(record, index, node.span())));
  }
  return sequence.finish(complete_record(body, record, std::move(values), node.span()));
}

/// `answer(...)` in a default or a bot. Answers that are left out take their fallbacks.
Expr make_answer(Body& body, const Node& node) {
  const Question& question = body.program.questions[body.question];
  const std::vector<Expr> context(
      body.parameters.end() - static_cast<std::ptrdiff_t>(question.context.size()), body.parameters.end());
  Sequence sequence(body);
  std::vector<Expr> values = lower_arguments(body, sequence, node, question.parameters, context);
  values.erase(values.begin(), values.begin() + static_cast<std::ptrdiff_t>(context.size()));
  const int record = body.compilation.questions()[body.question].record;
  return sequence.finish(record == absent ? values.front()
                                          : body.list(std::move(values), body.types.of(Tag::record, record)));
}

/// `Kind("name")`, or `relation(a, b)`.
Expr look_up_thing(Body& body, ast::Call node, KindId kind) {
  const Kind& declared = body.program.kinds[kind];
  const Type* type = body.compilation.thing_type(kind);
  const bool is_link = declared.role == Kind::Role::link;
  if (node.arguments().size() != (is_link ? 2 : 1)) {
    return body.error(
        node.span(), is_link ? "a link is named by its two ends" : "a thing is looked up by its name alone",
        is_link ? fmt::format("Write {}(a, b).", node.name())
                : fmt::format("Write {0}(\"Name\"), or make one with `create {0} {{ ... }}`.", node.name()));
  }
  if (!is_link)
    return body.native(Native::find_named, type, {lower_as(body, node.argument(0), text_type)}, kind);
  Sequence sequence(body);
  const Expr from =
      sequence.bind(lower_as(body, node.argument(0), body.program.fields[declared.fields[0]].type));
  const Expr to =
      sequence.bind(lower_as(body, node.argument(1), body.program.fields[declared.fields[1]].type));
  const Expr link = body.native(Native::find_link, body.types.optional(type), {from, to}, declared.source);
  return sequence.finish(unwrap(body, link,
                                body.joined({body.text(fmt::format("there is no {} from ", node.name())),
                                             from, body.text(" to "), to})));
}

Expr unknown_function(Body& body, const Node& node) {
  if (find_named(body.compilation.questions(), node.text) != absent)
    return body.error(node.text_span, node.text + " is a question",
                      body.question != absent ? "To answer it, write answer(...)." : "Put `ask` before it.");
  if (find_named(body.compilation.events(), node.text) != absent)
    return body.error(node.text_span, node.text + " is an event", "Put `raise` before it.");
  if (find_named(body.compilation.orders(), node.text) != absent)
    return body.error(node.text_span, node.text + " is an order", "A bot says `give` before it.");
  std::vector<std::string> names = builtin_names();
  for (const Routine& routine : body.compilation.routines()) names.push_back(routine.syntax.name());
  body.compilation.unknown(node, "value, procedure or table", names);
  return body.failure();
}

bool names_a_secret(const Body& body, const Node& node) {
  const Binding* binding = node.is(Syntax::name) ? body.find(node.text) : nullptr;
  return (binding != nullptr && std::ranges::count(body.secret_names, binding->serial) > 0) ||
         std::ranges::any_of(node.children, [&](const Node& child) { return names_a_secret(body, child); });
}

/// An open roll says whose it is, unless that would tell a secret.
Expr discreetly(Body& body, Expr manner) {
  const auto number = [&](Manner each) { return body.number(static_cast<Word>(each)); };
  if (manner->is(Shape::constant))
    return manner->is_constant(static_cast<Word>(Manner::openly)) ? number(Manner::anonymously) : manner;
  return body.branch(body.equals(manner, number(Manner::openly)), number(Manner::anonymously), manner,
                     int_type);
}

Expr call_with_manner(Body& body, int index, const Node& node, Expr manner) {
  const Routine& routine = body.compilation.routines()[index];
  body.compilation.refer(node.text_span, declared_by(routine.syntax),
                         body.compilation.options().describes
                             ? signature_text(body.program, routine.syntax.name(), routine.parameters)
                             : "");
  if (routine.roll != absent) {
    body.need(may_roll, node.span, "roll dice");
  } else if (!routine.pure) {
    body.need(may_roll, node.span, "call the procedure " + node.text);
  }
  Sequence sequence(body);
  std::vector<Expr> context;
  if (routine.bot != absent) context.push_back(body.parameters.front());
  std::vector<Expr> arguments = lower_arguments(body, sequence, node, routine.parameters, context);
  if (routine.roll != absent) {
    const bool is_secret =
        std::ranges::any_of(sequence.steps(), reads_a_secret) || names_a_secret(body, node);
    arguments.push_back(is_secret ? discreetly(body, manner) : manner);
  }
  return sequence.finish(body.call(routine.function, std::move(arguments)));
}

int rolled_routine(Body& body, const Node& node) {
  const bool may_name_one =
      node.is(Syntax::call) || (node.is(Syntax::name) && body.find(node.text) == nullptr);
  const int routine = may_name_one ? find_routine(body, node) : absent;
  return routine != absent && body.compilation.routines()[routine].roll != absent ? routine : absent;
}

}  // namespace

Expr complete_record(Body& body, int record, std::vector<Expr> values, Span span) {
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (values[i] != nullptr) continue;
    const Type* type = body.compilation.type_of_record_field(record, static_cast<int>(i), span);
    const RecordField& field = body.program.records[record].fields[i];
    if (field.initial == absent && !starts_empty(type)) {
      return body.error(
          span, fmt::format("{} needs a value for {}", body.program.records[record].name, field.name));
    }
    values[i] = field.initial != absent ? body.call(field.initial, {}) : body.constant(type->blank(), type);
  }
  return body.list(std::move(values), body.types.of(Tag::record, record));
}

int find_routine(Body& body, const Node& name) {
  const Signature& signature = body.draft.signature;
  if (signature.bot != absent) {
    const auto own = body.compilation.bots()[signature.bot].routines.find(name.text);
    if (own != body.compilation.bots()[signature.bot].routines.end()) return own->second;
  }
  if (name.text == "base" && signature.routine != absent &&
      body.compilation.routines()[signature.routine].base != absent) {
    return body.compilation.routines()[signature.routine].base;
  }
  const Symbol* symbol = body.compilation.symbols().find(name.text, Symbol::Kind::routine);
  return symbol != nullptr ? symbol->index : absent;
}

Expr call_routine(Body& body, int routine, const Node& node) {
  if (body.compilation.routines()[routine].roll != absent)
    return body.error(node.span, node.text + " must be rolled", "Put `roll` before it.");
  return call_with_manner(body, routine, node, nullptr);
}

Expr lower_call(Body& body, ast::Call node, const Type* expected) {
  if (const int routine = find_routine(body, node); routine != absent)
    return call_routine(body, routine, node);
  if (node.name() == "answer" && body.question != absent) return make_answer(body, node);
  for (const Symbol& symbol : body.compilation.symbols().meanings(node.name())) {
    if (symbol.kind != Symbol::Kind::record && symbol.kind != Symbol::Kind::kind) continue;
    body.compilation.refer(node.name_span(), symbol);
    return symbol.kind == Symbol::Kind::record ? make_record(body, node, symbol.index)
                                               : look_up_thing(body, node, symbol.thing_kind());
  }
  if (body.compilation.symbols().find(node.name(), Symbol::Kind::deck) != nullptr &&
      node.arguments().size() == 1)
    return lower_deck_use(body, node);
  const Expr builtin = lower_builtin(body, node, expected);
  return builtin != nullptr ? builtin : unknown_function(body, node);
}

std::vector<Expr> lower_arguments(Body& body, Sequence& sequence, const Node& call,
                                  const std::vector<Parameter>& parameters, std::vector<Expr> context,
                                  const std::vector<Expr>& last) {
  const auto usage = [&] { return "It is " + signature_text(body.program, call.text, parameters) + "."; };
  std::vector<Expr> values(parameters.size(), nullptr);
  bool reported = false;
  const auto complain = [&](Span span, std::string message) {
    if (!std::exchange(reported, true)) body.error(span, std::move(message), usage());
  };
  std::size_t next = 0;
  for (const Node& argument : ast::arguments_of(call)) {
    const std::optional named = ast::as<ast::Pair>(argument);
    const auto index = static_cast<std::size_t>(named ? find_named(parameters, named->key().text)
                                                      : static_cast<int>(next++));
    if (index >= values.size() || values[index] != nullptr) {
      complain(argument.span, named ? fmt::format("{} takes no further {}", call.text, named->key().text)
                                    : "this is one argument too many for " + call.text);
      continue;
    }
    values[index] = sequence.bind(lower_as(body, named ? named->value() : argument, parameters[index].type));
  }
  for (const Expr value : last) {
    if (values.empty() || values.back() != nullptr)
      complain(call.span, call.text + " needs a last parameter for the list to choose from");
    if (!values.empty()) values.back() = convert(body, value, parameters.back().type, call.span);
  }
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (values[i] == nullptr && parameters[i].fallback != absent)
      values[i] = sequence.bind(body.call(parameters[i].fallback, context));
    if (values[i] == nullptr)
      complain(call.span, fmt::format("{} needs a value for {}", call.text, parameters[i].name));
    context.push_back(values[i] != nullptr ? values[i] : body.failure());
  }
  return context;
}

Expr roll_source(Body& body, const Node& node, Expr manner) {
  if (const int routine = rolled_routine(body, node); routine != absent)
    return call_with_manner(body, routine, node, manner);
  const Expr dice = lower(body, node, dice_type);
  return dice->is(Tag::dice)
             ? body.instruction(Op::roll, int_type, {require_non_optional(body, dice, node.span), manner})
             : dice;
}

Expr manner_of(Body& body, ast::Roll node) {
  const Manner manner = node.is_secret() ? Manner::secretly : node.is_open() ? Manner::openly : Manner::plain;
  return body.number(static_cast<Word>(manner));
}

Expr lower_roll(Body& body, ast::Roll node) {
  body.need(may_roll, node.span(), "roll dice");
  if (ast::is_name(node.source(), "again")) {
    return body.reroll != nullptr ? body.reroll
                                  : body.error(node.span(), "only an `on roll` trigger can roll again",
                                               "In a table, end the row with `again`.");
  }
  const Expr result = roll_source(body, node.source(), manner_of(body, node));
  // A simulation counts the plain rolls, since a fight may be no more than one of them.
  if (result->is(Op::roll) && body.compilation.options().surveys && body.draft.signature.bot == absent) {
    const std::string what = "roll " + std::string(body.compilation.sources().text(node.source().span));
    return body.sequence({body.cover(CoveragePoint::Sort::action, what, node.span()), result});
  }
  if (result->is(Op::roll) || result->failed() || rolled_routine(body, node.source()) != absent)
    return result;
  return body.error(node.source().span, "expected dice or a table to roll, but this is " +
                                            a_value_of(body.program, result->type));
}

Expr lower_ask(Body& body, const Node& node, const std::vector<Expr>& last) {
  body.need(may_ask, node.span, "ask a question");
  const QuestionId index = body.compilation.resolve(body.compilation.questions(), node, "question");
  if (index == absent) return body.failure();
  const Callable& question = body.compilation.questions()[index];
  body.compilation.mark_used(question);
  body.compilation.refer(node.text_span, body.program.questions[index],
                         "question " + signature_text(body.program, node.text, question.parameters));
  Sequence sequence(body);
  return sequence.finish(
      put_question(body, index, lower_arguments(body, sequence, node, question.parameters, {}, last)));
}

void fill_fields(Body& body, Sequence& sequence, const Node& node, KindId kind, ast::ListOf<ast::Pair> pairs,
                 const std::function<Expr()>& make) {
  std::vector<std::pair<FieldId, Expr>> given;
  const auto is_given = [&](FieldId field) {
    return std::any_of(given.begin(), given.end(), [&](const auto& g) { return g.first == field; });
  };
  bool misspelt = false;
  for (const ast::Pair pair : pairs) {
    const Node& name = pair.key();
    const FieldId field = resolve_field(body.compilation, kind, name);
    misspelt = misspelt || field == absent;
    if (field == absent) continue;
    if (is_given(field)) body.error(name.span, name.text + " is given twice");
    if (body.program.fields[field].is_derived())
      body.error(name.span, name.text + " is a relation", "Use `link` once the thing is made.");
    const Expr value = lower_as(body, pair.value(), body.compilation.type_of_field(field, pair.span()));
    given.emplace_back(field, sequence.bind(bound_for(body, value, {name.text + " of a new " + node.text})));
  }
  const Expr thing = make();
  for (const auto& [field, value] : given) sequence.add(store_field(body, thing, field, value, false));
  const bool is_link = body.program.kinds[kind].role == Kind::Role::link;
  for (const FieldId index : body.program.kinds[kind].fields) {
    const Field& field = body.program.fields[index];
    if (is_given(index) || (is_link && field.offset <= link_to)) continue;
    if (field.initial != absent) {
      sequence.add(store_field(body, thing, index, body.call(field.initial, {thing}), false));
    } else if (!misspelt && field.role == Field::Role::plain && !starts_empty(field.type)) {
      body.error(node.span, fmt::format("a new {} needs a value for {}", node.text, field.name),
                 "Give it here, or give the field a default.");
    }
  }
}

Expr lower_create(Body& body, ast::Create node) {
  body.need(may_change, node.span(), "create a thing");
  const KindId kind = resolve_kind(body.compilation, node);
  if (kind == absent) return body.failure();
  if (body.program.kinds[kind].role != Kind::Role::plain ||
      body.program.is_a(kind, body.program.seating.kind)) {
    return body.error(node.name_span(), node.name() + " cannot be created",
                      "Sides come from the data, links from `link` and effects from `apply`.");
  }
  const Type* type = body.compilation.thing_type(kind);
  if ((body.capabilities & may_overrule) == 0) {
    body.program.kinds[kind].created = true;
    if (node.named() == nullptr) body.program.kinds[kind].created_unnamed = true;
  }
  Sequence sequence(body);
  Expr thing = nullptr;
  Expr name = body.null();
  fill_fields(body, sequence, node, kind, node.fields(), [&] {
    if (const Node* named = node.named())
      name = sequence.bind(lower_as(body, *named, body.types.optional(text_type)));
    return thing = sequence.bind(body.native(Native::create, type, {}, kind));
  });
  const Expr created = body.perform(Native::created, {thing, name});
  // Rules can read a name, so a thing gets one whether or not anybody listens.
  const bool gets_name = node.named() != nullptr || body.program.kinds[kind].is_numbered();
  sequence.add(gets_name ? created : body.if_listening(created));
  return sequence.finish(thing);
}

}  // namespace muster
