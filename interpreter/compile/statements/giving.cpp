#include "compile/statements/giving.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "compile/constructs/learnt.hpp"
#include "compile/constructs/prompts.hpp"
#include "compile/core/typing.hpp"
#include "compile/expressions/calls.hpp"

namespace muster {
namespace {

/// What one bot does at a collection: its `offered` blocks if any fit, else its plans for the phase.
Expr bot_turn(Body& body, const BotDraft& bot, Expr side, const Offers& offers, bool has_plans) {
  std::vector<Expr> calls;
  body.compilation.spend(offers.orders.size() * bot.behaviours.size(), body.at);
  for (const auto& [order, supplied] : offers.orders) {
    for (const auto& [member, function] : bot.behaviours) {
      if (!member.is_offered() || member.name() != body.compilation.orders()[order].name) continue;
      const std::size_t wanted = member.binds().size();
      if (wanted > supplied.size()) {
        return body.error(member.name_span(),
                          fmt::format("{} is offered with {} arguments, but this names {}", member.name(),
                                      supplied.size(), wanted));
      }
      calls.push_back(body.call(
          function,
          followed_by({side}, {supplied.begin(), supplied.begin() + static_cast<std::ptrdiff_t>(wanted)})));
    }
  }
  return calls.empty() && has_plans ? body.call(bot.plans, {side}) : body.sequence(calls);
}

/// In a question's default, an order is given for whoever was asked, and runs at once.
Expr give_meanwhile(Body& body, const Node& node, OrderId order, const std::vector<Parameter>& parameters) {
  const ast::Question question{*body.compilation.questions()[body.question].node};
  const ast::ListOf<ast::Call> offers = question.meanwhile();
  if (std::none_of(offers.begin(), offers.end(), [&](ast::Call offer) { return offer.name() == node.text; }))
    return body.error(node.text_span, fmt::format("{} cannot be given beside this question", node.text),
                      "List it after `meanwhile`.");
  Sequence sequence(body);
  const Expr giver =
      body.program.orders[order].by_umpire ? body.null() : sequence.bind(lower_addressee(body, question));
  return sequence.finish(
      body.call(body.program.orders[order].run, lower_arguments(body, sequence, node, parameters, {giver})));
}

}  // namespace

Expr as_bot(Body& body, Expr side, Expr inner) {
  Sequence sequence(body);
  sequence.add(body.perform(Native::automatic, {}, 1));
  const Expr token = sequence.bind(body.native(Native::look_as, int_type, {side}));
  sequence.add(inner);
  sequence.add(body.perform(Native::look_as, {token}, 1));
  return sequence.finish(body.perform(Native::automatic, {}, -1));
}

Expr bots_give_orders(Body& body, Expr sides, const Offers& offers, bool is_meanwhile) {
  const Expr side = body.new_local(body.compilation.side_type());
  Sequence sequence(body);
  const Expr bot = sequence.bind(body.native(Native::bot_of, int_type, {side}));
  std::vector<Expr> turns;
  if (!is_meanwhile)
    turns.push_back(body.when(body.equals(bot, body.number(random_bot.code())),
                              body.perform(Native::random_orders, {side})));
  for (const BotId i : body.compilation.bots().ids()) {
    turns.push_back(body.when(body.equals(bot, body.number(static_cast<Word>(i))),
                              bot_turn(body, body.compilation.bots()[i], side, offers, !is_meanwhile)));
  }
  if (may_have_learnt(body.compilation)) turns.push_back(body.perform(Native::learnt_orders, {side}));
  return body.each(side, sides,
                   sequence.finish(body.when(body.is_some(bot), as_bot(body, side, body.sequence(turns)))),
                   true);
}

Expr bots_give_meanwhile(Body& body, Expr who, const Offers& offers) {
  Sequence sequence(body);
  std::vector<OrderId> of_sides;
  for (const auto& [order, supplied] : offers.orders) {
    const Expr arguments =
        sequence.bind(body.native(Native::random_order, int_type, followed_by({who}, supplied), order));
    sequence.add(body.when(body.is_some(arguments), run_order(body, order, arguments)));
    if (!body.program.orders[order].by_umpire) of_sides.push_back(order);
  }
  if (of_sides.empty()) return sequence.finish();
  Sequence own(body);
  const Expr sides = own.bind(body.list({who}, body.types.list_of(body.compilation.side_type())));
  own.add(body.perform(Native::collect, {sides, offers.list, body.number(beside_a_question)}));
  own.add(bots_give_orders(body, sides, offers, true));
  own.add(run_orders(body, of_sides));
  return sequence.finish(body.when(body.is_some(who), own.finish(body.perform(Native::end_collection, {}))));
}

Expr lower_give(Body& body, const Node& node) {
  const OrderId order = resolve_order(body.compilation, node);
  const bool is_in_default = body.question != absent && body.draft.signature.bot == absent;
  if (!body.need(is_in_default ? may_change : may_give, node.span, "give an order") || order == absent)
    return body.failure();
  // A number out of range is for the order to refuse, not an error in the bot.
  std::vector<Parameter> parameters = body.compilation.orders()[order].parameters;
  for (Parameter& parameter : parameters) {
    if (parameter.type->is(Tag::integer)) parameter.type = body.types.unbounded(parameter.type);
  }
  if (is_in_default) return give_meanwhile(body, node, order, parameters);
  Sequence sequence(body);
  return sequence.finish(body.perform(
      Native::give, lower_arguments(body, sequence, node, parameters, {body.parameters.front()}), order));
}

}  // namespace muster
