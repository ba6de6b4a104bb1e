#include "compile/statements/payments.hpp"

#include <fmt/core.h>

#include "compile/core/typing.hpp"
#include "compile/expressions/builtins.hpp"
#include "compile/expressions/calls.hpp"
#include "compile/expressions/conditions.hpp"
#include "compile/expressions/expressions.hpp"
#include "compile/expressions/names.hpp"
#include "compile/expressions/operators.hpp"
#include "compile/statements/knowledge.hpp"
#include "compile/statements/loops.hpp"
#include "compile/statements/statements.hpp"

namespace muster {
namespace {

/// Lowers `inner` for each amount that may not be zero, with the holder's field for it.
void for_each_resource(Body& body, Expr holder, const std::vector<Expr>& amounts, Span span,
                       const std::function<void(Expr amount, FieldId field)>& inner) {
  if (!holder->is(Tag::thing)) return;
  std::size_t possible = 0;
  for (const Expr amount : amounts) possible += amount->is_constant(0) ? 0 : 1;
  for (std::size_t i = 0; i < amounts.size(); ++i) {
    if (amounts[i]->is_constant(0)) continue;
    const std::string& name = body.program.resources[i].name;
    const FieldId field = body.program.find_field(holder->type->kind(), name);
    if (field == absent && possible == 1) {
      body.error(span, fmt::format("{} holds no {}", a_value_of(body.program, holder->type), name),
                 fmt::format("Give the kind a field `{} = 0`.", name));
    }
    inner(amounts[i], field);
  }
}

Expr hearers_of(Body& body, const Reason& reason) {
  if (!reason.told_to) return everyone_as_audience(body);
  Expr hearers = body.number(0);
  // A list of all the sides would count as public, so each side's bit is added by itself.
  for (const Expr side : *reason.told_to) {
    hearers = body.native(Native::with_hearer, int_type, {hearers, side});
  }
  return hearers;
}

/// A reason that an author wrote may hold what only the parties are allowed to see.
Reason written_reason(Body& body, Expr text, std::vector<Expr> parties) {
  if (!reads_a_secret(text)) return {text};
  std::erase_if(parties,
                [&](Expr party) { return party == nullptr || !body.compilation.is_side(party->type); });
  return {text, std::move(parties)};
}

Expr adjust_all(Body& body, Expr holder, Expr other, const std::vector<Expr>& amounts, Native change,
                const Reason& reason, Span span) {
  Sequence sequence(body);
  for_each_resource(body, holder, amounts, span, [&](Expr amount, FieldId field) {
    if (field == absent) {
      sequence.add(body.when(body.compare(Comparison::unequal, amount, body.number(0)),
                             body.fail({holder, body.text(" cannot hold that resource")})));
      return;
    }
    // With nobody listening there is no ledger, and so no reason to give.
    const Expr recorded = body.perform(
        change,
        {holder, amount, reason.text, other != nullptr ? other : body.null(), hearers_of(body, reason)},
        field);
    sequence.add(
        body.when(body.negation(body.listening()), body.perform(change, {holder, amount}, field), recorded));
  });
  return sequence.finish();
}

Expr lower_reason(Body& body, const Node* reason) {
  return reason != nullptr ? lower_message(body, *reason) : body.text("");
}

/// What `gains` and `pays` share.
struct Terms {
  Expr holder = nullptr;
  Expr cost = nullptr;
  std::vector<Expr> amounts;
  Expr reason = nullptr;
};

void check_shown_to(Body& body, const Terms& terms, Expr party) {
  if (body.compilation.is_side(party->type) && (body.capabilities & may_overrule) == 0)
    check_for_leaks(body, body.sequence({terms.cost, terms.reason}), party);
}

Terms lower_terms(Body& body, Sequence& sequence, const Node& holder, const Node& cost, const Node* reason) {
  const Expr written_holder = lower_thing(body, holder);
  Terms terms{.holder = sequence.bind(written_holder), .cost = lower_as(body, cost, cost_type)};
  terms.amounts = amounts_of(body, sequence, terms.cost);
  terms.reason = lower_reason(body, reason);
  check_shown_to(body, terms, written_holder);
  return terms;
}

/// Of each resource, the lesser of what is due and what is held. The `else` runs afterwards, if that was
/// short.
Expr pay_in_part(Body& body, ast::Pays node, const Terms& terms, Expr payee) {
  Sequence sequence(body);
  std::vector<Expr> paid = terms.amounts;
  std::vector<Expr> lacking = terms.amounts;
  for_each_resource(body, terms.holder, terms.amounts, node.span(), [](Expr, FieldId) {});
  Expr is_short = body.boolean(false);
  for (std::size_t i = 0; i < paid.size() && terms.holder->is(Tag::thing); ++i) {
    if (paid[i]->is_constant(0)) continue;
    const FieldId field = body.program.find_field(terms.holder->type->kind(), body.program.resources[i].name);
    paid[i] =
        field == absent
            ? body.number(0)
            : sequence.bind(extreme(body, Comparison::less, paid[i], read_field(body, terms.holder, field)));
    lacking[i] = body.arithmetic(Op::subtract, terms.amounts[i], paid[i]);
    is_short = body.either(is_short, body.compare(Comparison::less, paid[i], terms.amounts[i]));
  }
  sequence.add(transfer(body, terms.holder, payee, paid,
                        written_reason(body, terms.reason, {terms.holder, payee}), node.span()));
  if (node.otherwise() == nullptr) return sequence.finish();
  const Body::Scope scope(body);
  Sequence otherwise(body);
  body.name("shortfall", otherwise.bind(make_cost(body, lacking)), node.otherwise()->span);
  return sequence.finish(body.when(is_short, otherwise.finish(lower_block(body, *node.otherwise()))));
}

/// Those that the payer chooses to let go without, if it cannot pay for all.
Expr choose_unpaid(Body& body, ast::Charge node, Expr payer) {
  Sequence sequence(body);
  const Expr total = sequence.variable(builtin_value(body, "free"));
  const Expr all = sequence.bind(collect_matches(body, node.comprehension(), [&](Expr item) {
    return body.sequence(
        {body.assign(total, add(body, total, lower_as(body, node.cost(), cost_type), node.span())), item});
  }));
  const Expr affordable = can_pay(body, payer, amounts_of(body, sequence, total), node.span());
  const Node& question = *node.question();
  if (const QuestionId asked = find_named(body.program.questions, question.text); asked != absent)
    body.program.questions[asked].takes_a_set = true;
  return sequence.finish(
      body.branch(affordable, body.list({}),
                  convert(body, lower_ask(body, question, {all}), all->type, question.span), all->type));
}

}  // namespace

std::vector<Expr> amounts_of(Body& body, Sequence& sequence, Expr cost) {
  std::vector<Expr> amounts;
  const bool is_written_out = cost->is(Native::make_list);
  if (!is_written_out) cost = sequence.bind(cost);
  for (std::size_t i = 0; i < body.program.resources.size(); ++i) {
    amounts.push_back(sequence.bind(is_written_out ? (*cost)[i] : body.item(cost, i, int_type)));
  }
  return amounts;
}

Expr make_cost(Body& body, std::vector<Expr> amounts) { return body.list(std::move(amounts), cost_type); }

Expr can_pay(Body& body, Expr payer, const std::vector<Expr>& amounts, Span span) {
  Expr test = body.boolean(true);
  for_each_resource(body, payer, amounts, span, [&](Expr amount, FieldId field) {
    test = body.both(test, body.compare(Comparison::at_most, amount,
                                        field == absent ? body.number(0) : read_field(body, payer, field)));
  });
  return test;
}

Expr transfer(Body& body, Expr payer, Expr payee, const std::vector<Expr>& amounts, Reason reason,
              Span span) {
  Sequence sequence(body);
  if (payer != nullptr && payee != nullptr)
    reason.text = sequence.bind(body.branch(body.listening(), reason.text, body.text(""), text_type));
  if (payer != nullptr) sequence.add(adjust_all(body, payer, payee, amounts, Native::pay, reason, span));
  if (payee != nullptr) sequence.add(adjust_all(body, payee, payer, amounts, Native::gain, reason, span));
  return sequence.finish();
}

Expr lower_gains(Body& body, ast::Gains node) {
  body.need(may_change, node.span(), "make a payment");
  Sequence sequence(body);
  const Terms terms = lower_terms(body, sequence, node.holder(), node.cost(), node.reason());
  return sequence.finish(transfer(body, nullptr, terms.holder, terms.amounts,
                                  written_reason(body, terms.reason, {terms.holder}), node.span()));
}

Expr lower_pays(Body& body, ast::Pays node) {
  body.need(may_change, node.span(), "make a payment");
  Sequence sequence(body);
  const Terms terms = lower_terms(body, sequence, node.payer(), node.cost(), node.reason());
  Expr payee = nullptr;
  if (node.payee() != nullptr) {
    payee = lower_thing(body, *node.payee());
    check_shown_to(body, terms, payee);
    payee = sequence.bind(payee);
  }
  if (node.is_partial()) return sequence.finish(pay_in_part(body, node, terms, payee));
  const Expr failing =
      node.otherwise() != nullptr
          ? lower_block(body, *node.otherwise())
          : body.fail(
                {terms.holder, body.text(" cannot pay "), make_cost(body, terms.amounts),
                 body.text("; say what happens then with `else { ... }`, or write `pays what it can of`")});
  return sequence.finish(
      body.when(can_pay(body, terms.holder, terms.amounts, node.span()),
                transfer(body, terms.holder, payee, terms.amounts,
                         written_reason(body, terms.reason, {terms.holder, payee}), node.span()),
                failing));
}

Expr lower_charge(Body& body, ast::Charge node) {
  body.need(may_change, node.span(), "make a payment");
  Sequence sequence(body);
  const Expr payer = sequence.bind(lower_thing(body, node.payer()));
  const Expr spared =
      node.question() != nullptr ? sequence.variable(choose_unpaid(body, node, payer)) : nullptr;
  return sequence.finish(for_each_in_order(body, node.comprehension(), [&](Expr item) {
    Sequence round(body);
    const std::vector<Expr> amounts = amounts_of(body, round, lower_as(body, node.cost(), cost_type));
    Expr pays = can_pay(body, payer, amounts, node.span());
    Expr unpaid = node.unpaid() != nullptr ? lower_block(body, *node.unpaid()) : body.nothing();
    if (spared != nullptr) {
      pays = body.both(body.negation(is_member(body, item, spared, node.span())), pays);
      unpaid = body.sequence({body.assign(spared, subtract(body, spared, item, node.span())), unpaid});
    }
    const Expr reason = node.reason() != nullptr
                            ? lower_reason(body, node.reason())
                            : body.joined({body.text(spaced(body.draft.signature.name) + " for "), item});
    return round.finish(body.when(
        pays, transfer(body, payer, nullptr, amounts, written_reason(body, reason, {payer}), node.span()),
        unpaid));
  }));
}

}  // namespace muster
