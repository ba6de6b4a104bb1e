#include "compile/statements/collection.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "compile/constructs/patterns.hpp"
#include "compile/core/typing.hpp"
#include "compile/expressions/calls.hpp"
#include "compile/expressions/expressions.hpp"

namespace muster {
namespace {

/// What one bot does at a collection: its `offered` blocks if any fit, else its plans for the phase.
Expr bot_turn(Body& body, const BotDraft& bot, Expr side, const Offers& offers) {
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
  return calls.empty() ? body.call(bot.plans, {side}) : body.sequence(calls);
}

Expr bots_give_orders(Body& body, Expr sides, const Offers& offers) {
  const Expr side = body.new_local(body.compilation.side_type());
  Sequence sequence(body);
  const Expr bot = sequence.bind(body.native(Native::bot_of, int_type, {side}));
  std::vector<Expr> turns{body.when(body.equals(bot, body.number(random_bot.code())),
                                    body.perform(Native::random_orders, {side}))};
  for (const BotId i : body.compilation.bots().ids()) {
    turns.push_back(body.when(body.equals(bot, body.number(static_cast<Word>(i))),
                              bot_turn(body, body.compilation.bots()[i], side, offers)));
  }
  return body.each(side, sides,
                   sequence.finish(body.when(body.is_some(bot), as_bot(body, side, body.sequence(turns)))),
                   true);
}

Expr run_order(Body& body, OrderId order, Expr arguments) {
  const Order& declared = body.program.orders[order];
  std::vector<Expr> values;
  for (std::size_t i = 0; i <= declared.parameters.size(); ++i)
    values.push_back(body.item(arguments, i, int_type));
  return body.call(declared.run, values);
}

/// Runs the waiting orders of these kinds, in the order that they were given.
Expr run_orders(Body& body, const std::vector<OrderId>& orders) {
  const int done = body.new_label();
  Sequence sequence(body);
  const bool is_one = orders.size() == 1;
  const Expr arguments =
      sequence.bind(body.native(Native::next_order, int_type, {}, is_one ? orders.front() : absent));
  sequence.add(body.when(body.is_none(arguments), body.exit(done)));
  const Expr current =
      sequence.bind(is_one ? body.number(orders.front()) : body.native(Native::current_order, int_type, {}));
  for (const OrderId order : orders) {
    sequence.add(body.when(is_one ? body.boolean(true) : body.equals(current, body.number(order)),
                           run_order(body, order, arguments)));
  }
  return body.labelled(done, body.forever(sequence.finish()));
}

Expr lower_givers(Body& body, const Node& node) {
  const Type* sides = body.types.list_of(body.compilation.side_type());
  const Expr from = lower_present(body, node);
  if (from->is(Tag::list))
    return body.native(Native::distinct, sides, {convert(body, from, sides, node.span)}, sides->item->id);
  return body.list({convert(body, from, sides->item, node.span)}, sides);
}

}  // namespace

OrderId resolve_order(Compilation& compilation, const Node& name) {
  const OrderId order = compilation.resolve(compilation.orders(), name, "order");
  if (order != absent)
    compilation.refer(name.text_span, compilation.program.orders[order], "order " + name.text);
  return order;
}

Expr as_bot(Body& body, Expr side, Expr inner) {
  Sequence sequence(body);
  sequence.add(body.perform(Native::automatic, {}, 1));
  const Expr token = sequence.bind(body.native(Native::look_as, int_type, {side}));
  sequence.add(inner);
  sequence.add(body.perform(Native::look_as, {token}, 1));
  return sequence.finish(body.perform(Native::automatic, {}, -1));
}

Offers lower_offers(Body& body, Sequence& sequence, ast::ListOf<ast::Call> calls) {
  Offers offers;
  std::vector<Expr> lists;
  for (const ast::Call call : calls) {
    const OrderId order = resolve_order(body.compilation, call);
    if (order == absent) continue;
    body.compilation.mark_used(body.compilation.orders()[order]);
    const Order& declared = body.program.orders[order];
    std::vector<Expr> supplied;
    for (const Node& argument : call.arguments()) {
      if (supplied.size() == declared.parameters.size()) {
        body.error(argument.span, "this is one argument too many for " + call.name());
        break;
      }
      supplied.push_back(sequence.bind(lower_as(body, argument, declared.parameters[supplied.size()].type)));
    }
    check_patterns_are_complete(body.compilation, order, supplied.size(), call.span());
    lists.push_back(body.list(followed_by({body.number(order)}, supplied)));
    if (declared.counterpart != absent && declared.counterpart != order) {
      lists.push_back(body.list(followed_by({body.number(declared.counterpart)}, supplied)));
    }
    offers.orders.emplace_back(order, std::move(supplied));
  }
  offers.list = sequence.bind(body.list(lists));
  return offers;
}

Expr lower_collect(Body& body, ast::Collect node) {
  body.need(may_ask, node.span(), "collect orders");

  const bool is_single = node.is_once();
  Sequence sequence(body);
  const Offers offers = lower_offers(body, sequence, node.offers());
  const Expr sides = sequence.bind(lower_givers(body, node.givers()));
  sequence.add(body.perform(Native::collect, {sides, offers.list}, is_single ? 1 : 0));
  sequence.add(bots_give_orders(body, sides, offers));
  std::vector<OrderId> orders;
  for (const auto& [order, supplied] : offers.orders) {
    if (body.program.orders[order].by_umpire)
      body.error(node.span(),
                 body.compilation.orders()[order].name + " is the umpire's order, so sides cannot give it",
                 "List it after a question's `meanwhile`.");
    if (std::find(orders.begin(), orders.end(), order) == orders.end()) orders.push_back(order);
  }
  std::vector<std::vector<OrderId>> batches;
  if (node.is_as_written() && !orders.empty()) batches.push_back(orders);
  for (const OrderId order : node.is_as_written() ? std::vector<OrderId>() : orders)
    batches.push_back({order});
  for (const std::vector<OrderId>& batch : batches) sequence.add(run_orders(body, batch));
  body.draft.collects = followed_by(body.draft.collects, is_single ? decltype(batches){orders} : batches);
  const Expr refused = body.native(Native::end_collection, bool_type, {});
  if (!is_single) return sequence.finish(refused);

  // A person whose one order was refused is asked again; a bot is not, since it would say the same.
  const int done = body.new_label();
  return body.labelled(done,
                       body.forever(sequence.finish(body.when(body.negation(refused), body.exit(done)))));
}

Expr lower_give(Body& body, const Node& node) {
  const OrderId order = resolve_order(body.compilation, node);
  if (!body.need(may_give, node.span, "give an order") || order == absent) return body.failure();
  // A number out of range is for the order to refuse, not an error in the bot.
  std::vector<Parameter> parameters = body.compilation.orders()[order].parameters;
  for (Parameter& parameter : parameters) {
    if (parameter.type->is(Tag::integer)) parameter.type = body.types.unbounded(parameter.type);
  }
  Sequence sequence(body);
  return sequence.finish(body.perform(
      Native::give, lower_arguments(body, sequence, node, parameters, {body.parameters.front()}), order));
}

}  // namespace muster
