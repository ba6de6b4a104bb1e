#include "compile/statements/knowledge.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "compile/core/typing.hpp"
#include "compile/expressions/expressions.hpp"
#include "compile/expressions/names.hpp"

namespace muster {
namespace {

/// What `a.member` means in a sighting: a field, or a value of one parameter.
struct FactUse {
  FactId fact = absent;
  Expr value = nullptr;
};

FactUse resolve_fact(Body& body, Expr thing, const Node& member) {
  if (thing->failed()) return {};
  Fact fact{.name = member.text};
  Expr value = nullptr;
  const Symbol* symbol = body.compilation.symbols().find(member.text, Symbol::Kind::routine);
  const Routine* routine = symbol != nullptr ? &body.compilation.routines()[symbol->index] : nullptr;
  if (body.program.find_field(thing->type->kind(), member.text) == absent && routine != nullptr &&
      routine->pure && routine->parameters.size() == 1) {
    body.compilation.refer(member.text_span, *symbol);
    value =
        body.call(routine->function, {convert(body, thing, routine->parameters.front().type, member.span)});
    fact.called = routine->syntax.called();
  } else {
    fact.field = resolve_field(body.compilation, thing->type->kind(), member);
    if (fact.field == absent) return {};
    value = read_field(body, thing, fact.field);
    fact.called = body.program.fields[fact.field].called;
  }
  fact.type = value->type;
  auto& facts = body.program.facts;
  for (const FactId i : facts.ids()) {
    if (facts[i].name == fact.name && facts[i].field == fact.field) return {i, value};
  }
  facts.push_back(fact);
  return {FactId(facts.size() - 1), value};
}

/// The thing in `a.member` or `member(a)`; null for anything else.
const Node* thing_of_fact(const Node& node) {
  const std::optional field = ast::as<ast::Field>(node);
  return field ? &field->object() : ast::sole_argument(node, node.text);
}

bool may_hear(const Field& field, Expr thing, Expr hearer) {
  if (field.secrecy.is_public() || (hearer != nullptr && hearer->is(Tag::null))) return true;
  if (hearer == nullptr || field.secrecy.rule == Secrecy::Rule::umpire) return false;
  // Whether a hearer is some thing's owner is known only in play.
  return field.secrecy.rule != Secrecy::Rule::self || same_core(thing, hearer);
}

void report_leak(Body& body, Expr read, const Declared& secret, Expr hearer) {
  body.compilation.diagnostics().add(
      {.message = fmt::format("this shows {}, which is hidden, to {}", secret.name,
                              hearer == nullptr ? "everyone" : "a side that may not see it"),
       .labels = {{read->span, ""}, {secret.span, "declared hidden here"}},
       .hint = "If that is meant, write disclose(...) around it."});
}

Expr audience_or_everyone(Body& body, const Node* sides) {
  return sides == nullptr ? everyone_as_audience(body) : as_audience(body, lower(body, *sides), sides->span);
}

}  // namespace

Expr as_audience(Body& body, Expr sides, Span span) {
  sides = widened(sides);
  const bool is_list = sides->is(Tag::list);
  const Type* side = body.types.optional(body.compilation.side_type());
  if (!fits(body.compilation, is_list ? sides->type->item : sides->type, side)) {
    return body.error(
        span, "expected a side or a list of sides, but this is " + a_value_of(body.program, sides->type));
  }
  return body.native(Native::audience, int_type, {sides}, is_list ? 1 : 0);
}

Expr everyone_as_audience(Body& body) { return body.number(-1); }

bool reads_a_secret(Expr shown) {
  if (shown->is(Shape::disclosed) || shown->is(Shape::call)) return false;
  return shown->is(Op::get_secret) || shown->is(Native::hidden_global) ||
         std::any_of(shown->parts.begin(), shown->parts.end(), reads_a_secret);
}

Expr lower_side(Body& body, const Node& node) {
  return lower_as(body, node, body.types.optional(body.compilation.side_type()));
}

Expr disclose(Body& body, Expr value) {
  Sequence sequence(body);
  const Expr token = sequence.bind(body.native(Native::look_as, int_type, {body.null()}));
  const Expr held = sequence.bind(value);
  sequence.add(body.perform(Native::look_as, {token}, 1));
  return body.make({Shape::disclosed, value->type, {sequence.finish(held)}});
}

void check_for_leaks(Body& body, Expr shown, Expr hearer) {
  if (shown->is(Shape::disclosed) || shown->is(Shape::call)) return;
  if (shown->is(Shape::narrowed)) return check_for_leaks(body, (*shown)[0], hearer);
  if (shown->is(Op::get_secret) &&
      !may_hear(body.program.fields[FieldId(shown->target)], (*shown)[0], hearer)) {
    report_leak(body, shown, body.program.fields[FieldId(shown->target)], hearer);
  }
  if (shown->is(Native::hidden_global)) {
    const Global& global = body.program.globals[GlobalId(shown->k)];
    const bool is_for_nobody =
        global.secrecy.rule == Secrecy::Rule::umpire && (hearer == nullptr || !hearer->is(Tag::null));
    if (global.role == Global::Role::state && (hearer == nullptr || is_for_nobody))
      report_leak(body, shown, global, hearer);
  }
  // A condition only chooses what is shown: that flow is indirect.
  for (std::size_t i = shown->is(Shape::branch) ? 1 : 0; i < shown->parts.size(); ++i)
    check_for_leaks(body, (*shown)[i], hearer);
}

Expr lower_say(Body& body, ast::Say node) {
  const Expr message = lower_message(body, node.message());
  body.need(may_change, node.span(), "send a message");
  const Temporarily pure(body.capabilities, body.capabilities & may_overrule);
  const Expr hearer = node.hearer() != nullptr ? lower(body, *node.hearer()) : nullptr;
  if ((body.capabilities & may_overrule) == 0) check_for_leaks(body, message, hearer);
  std::vector arguments{
      hearer == nullptr ? everyone_as_audience(body) : as_audience(body, hearer, node.span()), message};
  if (node.is_headline()) arguments.push_back(audience_or_everyone(body, node.concerned()));
  body.program.has_headlines = body.program.has_headlines || node.is_headline();
  return body.if_listening(body.perform(Native::say, std::move(arguments)));
}

Expr lower_mark(Body& body, ast::Mark node) {
  body.need(may_change, node.span(), "mark the map");
  const Temporarily pure(body.capabilities, body.capabilities & may_overrule);
  const Expr readers = node.readers() != nullptr ? lower(body, *node.readers()) : nullptr;
  const std::vector shown{lower_message(body, node.sign()),
                          node.origin() != nullptr ? lower_thing(body, *node.origin()) : body.null(),
                          lower_thing(body, node.place()),
                          node.owner() != nullptr ? lower_side(body, *node.owner()) : body.null()};
  for (const Expr part : shown) {
    if ((body.capabilities & may_overrule) == 0) check_for_leaks(body, part, readers);
  }
  const Expr audience =
      readers == nullptr ? everyone_as_audience(body) : as_audience(body, readers, node.readers()->span);
  return body.if_listening(body.perform(Native::mark, followed_by({audience}, shown)));
}

Expr lower_reveal(Body& body, ast::Reveal node) {
  body.need(may_change, node.span(), "reveal something");

  const Node* source = node.lists_members() ? &node.subject() : thing_of_fact(node.subject());
  if (source == nullptr)
    return body.error(node.span(), "this does not say what is revealed",
                      "Write `reveal a.field to n` or `reveal a { field, field } to n`.");
  Sequence sequence(body);
  const Expr thing = sequence.bind(lower_thing(body, *source));
  const Expr hearers = sequence.bind(as_audience(body, lower(body, node.hearer()), node.hearer().span));
  for (const Node& member : node.lists_members() ? node.members() : ast::NodeList(&node.subject(), 1)) {
    const FactUse use = resolve_fact(body, thing, member);
    if (use.fact == absent) continue;
    const Node* lie = node.lie();
    sequence.add(body.perform(
        Native::reveal, {hearers, thing, lie != nullptr ? lower_as(body, *lie, use.value->type) : use.value},
        use.fact));
  }
  return sequence.finish();
}

Expr lower_forget(Body& body, ast::Forget node) {
  body.need(may_change, node.span(), "drop a sighting");
  const Expr thing = lower_thing(body, node.thing());

  return body.perform(Native::forget, {as_audience(body, lower(body, node.side()), node.side().span), thing});
}

Expr lower_known(Body& body, ast::Call call) {
  const Node& fact = call.argument(0);
  const Node* source = thing_of_fact(fact);
  if (source == nullptr)
    return body.error(fact.span, "this does not name something that can be sighted",
                      fmt::format("Write {}(a.field, n).", call.name()));
  const Expr thing = lower_thing(body, *source);
  const FactUse use = resolve_fact(body, thing, fact);
  const Expr side = lower_side(body, call.argument(1));
  if (use.fact == absent) return body.failure();
  const bool is_date = call.name() == "known_turn";
  return body.native(is_date ? Native::known_turn : Native::known,
                     body.types.optional(is_date ? int_type : use.value->type), {side, thing}, use.fact);
}

}  // namespace muster
