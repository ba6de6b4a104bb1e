#include "compile/statements/collection.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "compile/constructs/patterns.hpp"
#include "compile/core/typing.hpp"
#include "compile/expressions/calls.hpp"
#include "compile/expressions/conditions.hpp"
#include "compile/expressions/expressions.hpp"
#include "compile/statements/giving.hpp"
#include "compile/statements/rota.hpp"

namespace muster {
namespace {

Expr lower_givers(Body& body, const Node& node) {
  const Type* sides = body.types.list_of(body.compilation.side_type());
  const Expr from = lower_present(body, node);
  if (from->is(Tag::list))
    return body.native(Native::distinct, sides, {convert(body, from, sides, node.span)}, sides->item->id);
  return body.list({convert(body, from, sides->item, node.span)}, sides);
}

using Batches = std::vector<std::vector<OrderId>>;

Batches batches_of(const std::vector<OrderId>& orders, bool as_written) {
  if (as_written && !orders.empty()) return {orders};
  Batches batches;
  for (const OrderId order : orders) batches.push_back({order});
  return batches;
}

Expr run_batches(Body& body, const Batches& batches, bool seals = false) {
  Sequence sequence(body);
  for (const std::vector<OrderId>& batch : batches) sequence.add(run_orders(body, batch, seals));
  return sequence.finish();
}

/// One `orders` statement.
class Collector {
 public:
  Collector(Body& body, ast::Collect node)
      : body_(body),
        node_(node),
        is_single_(node.is_once() || node.rota().is_in_turn() || node.is_on_arrival()) {}

  Expr lower_whole() {
    check_clauses();
    if (node_.is_on_arrival()) return on_arrival();
    if (!node_.rota().is_in_turn())
      return asking_until_accepted([&] { return lower_givers(body_, node_.givers()); });
    return lower_rota(body_, node_.rota(), lower_givers(body_, node_.givers()), [&](const Go& go) {
      return go.take(
          [&] { return asking_until_accepted([&] { return body_.list({go.item}, sides_type()); }); });
    });
  }

 private:
  const Type* sides_type() { return body_.types.list_of(body_.compilation.side_type()); }

  void check_clauses() {
    const ast::Rota rota = node_.rota();
    const auto refuse_if = [&](bool applies, const char* message, const char* hint) {
      if (applies) body_.error(node_.span(), message, hint);
    };
    refuse_if(rota.goes_round() && !rota.is_in_turn() && !node_.is_on_arrival(),
              "`until` needs a way of going on", "Put `in turn` or `on arrival` before it.");
    refuse_if(node_.is_on_arrival() && (rota.is_in_turn() || rota.is_passing_final() || node_.is_once() ||
                                        node_.is_compulsory() || node_.is_sealed()),
              "orders that run on arrival come when their givers please",
              "Only `openly` and `until` and a condition go with `on arrival`.");
    refuse_if(node_.is_sealed() && node_.is_open(), "sealed orders are secret until they are carried out",
              "Put `openly` after `carry out` instead.");
    refuse_if(node_.is_sealed() && node_.is_as_written(), "sealed orders do not run here",
              "Put `as written` after `carry out` instead.");
  }

  void note_manner(Order& order) const {
    const unsigned here =
        (node_.rota().is_in_turn() ? Order::in_turn : 0) | (node_.is_on_arrival() ? Order::on_arrival : 0) |
        (node_.is_sealed() ? Order::under_seal : 0) | (node_.is_open() ? Order::openly : 0) |
        (node_.is_compulsory() ? Order::without_passing : 0);
    order.given = order.given.value_or(here) & here;
  }

  void check_order(OrderId order) {
    const Order& declared = body_.program.orders[order];
    const std::string& name = body_.compilation.orders()[order].name;
    if (declared.by_umpire)
      body_.error(node_.span(), name + " is the umpire's order, so sides cannot give it",
                  "List it after a question's `meanwhile`.");
    note_manner(body_.program.orders[order]);
    if (!node_.is_sealed()) return;
    if (declared.counterpart != absent)
      body_.error(node_.span(), name + " is agreed on the sheets of two sides, so it cannot be sealed",
                  "Collect it with an `orders` of its own.");
    if (declared.sealed == absent) body_.error(node_.span(), "the rules keep no sealed orders of this sort");
  }

  void take_offers(Sequence& sequence) {
    offers_ = lower_offers(body_, sequence, node_.offers());
    std::vector<OrderId> orders;
    for (const auto& [order, supplied] : offers_.orders) {
      check_order(order);
      if (std::ranges::count(orders, order) == 0) orders.push_back(order);
    }
    batches_ = batches_of(orders, node_.is_as_written() || node_.is_sealed());
    body_.draft.collects = followed_by(body_.draft.collects, is_single_ ? Batches{orders} : batches_);
  }

  Expr manner(bool is_single) {
    const bool goes_on = node_.is_on_arrival() ? node_.rota().until() != nullptr : node_.rota().goes_round();
    return body_.number((is_single ? one_order : 0) | (node_.is_compulsory() ? compulsory : 0) |
                        (node_.is_open() ? in_the_open : 0) | (goes_on ? has_until : 0));
  }
  Expr run() { return run_batches(body_, batches_, node_.is_sealed()); }
  Expr end() { return body_.native(Native::end_collection, bool_type, {}); }

  Expr collect_and_run(Expr sides, Expr how) {
    return body_.sequence({body_.perform(Native::collect, {sides, offers_.list, how}),
                           bots_give_orders(body_, sides, offers_), run()});
  }

  /// A person is asked again if his one order was refused, or if he owes one. A bot would only say the same.
  Expr asking_until_accepted(const std::function<Expr()>& givers) {
    const int done = body_.new_label();
    const auto repeated = [&](Sequence& round) {
      return body_.labelled(done,
                            body_.forever(round.finish(body_.when(body_.negation(end()), body_.exit(done)))));
    };
    Sequence sequence(body_);
    take_offers(sequence);
    if (!node_.is_compulsory()) {
      sequence.add(collect_and_run(sequence.bind(givers()), manner(is_single_)));
      return is_single_ ? repeated(sequence) : sequence.finish(end());
    }
    const Expr sides = sequence.variable(givers());
    const Expr how = sequence.variable(manner(is_single_));
    Sequence round(body_);
    round.add(collect_and_run(round.bind(sides), how));
    round.add(body_.assign(sides, body_.native(Native::compel_orders, sides_type(), {})));
    round.add(run());
    round.add(body_.assign(how, manner(true)));
    return sequence.finish(repeated(round));
  }

  /// Each of the data's sides has a body of its own, so an order that awaits a battle holds up only its
  /// giver, and a side that joins later has one ready.
  Expr on_arrival() {
    Sequence sequence(body_);
    take_offers(sequence);
    std::vector<Expr> all;
    for (const ThingId thing : body_.program.seating.things)
      all.push_back(body_.constant(body_.program.things[thing].handle, body_.compilation.side_type()));
    const Expr side = body_.new_local(body_.compilation.side_type());
    const Expr is_wanted = is_among_givers(side);
    const Expr is_over = is_closed();
    const Expr after =
        body_.program.after_phase == absent ? body_.nothing() : body_.call(body_.program.after_phase, {});

    Sequence bots_go(body_);
    bots_go.add(collect_and_run(bots_go.bind(body_.list({side}, sides_type())), manner(false)));
    bots_go.add(end());
    const Expr is_a_bot =
        body_.both(is_wanted, body_.is_some(body_.native(Native::bot_of, int_type, {side})));

    const int done = body_.new_label();
    Sequence round(body_);
    const Expr arrival = round.bind(body_.native(Native::await_arrival, int_type,
                                                 {side, is_wanted, offers_.list, manner(true), is_over}));
    const auto is = [&](Waking which) {
      return body_.equals(arrival, body_.number(static_cast<Word>(which)));
    };
    round.add(body_.when(is(Waking::closed), body_.exit(done)));
    round.add(body_.when(is(Waking::orders), body_.sequence({run(), end(), after})));
    const Expr each =
        body_.sequence({body_.when(body_.both(body_.negation(is_over), is_a_bot), bots_go.finish(after)),
                        body_.labelled(done, body_.forever(round.finish()))});
    return sequence.finish(
        body_.fork(side, body_.native(Native::arrival_order, sides_type(), {body_.list(all, sides_type())}),
                   each, Forking::on_arrival));
  }

  Expr is_among_givers(Expr side) {
    const Temporarily pure(body_.capabilities, 0);
    return body_.both(
        is_in_play(body_, side),
        body_.instruction(Op::contains, bool_type, {lower_givers(body_, node_.givers()), side}));
  }

  Expr is_closed() {
    const Body::Scope scope(body_);
    return node_.rota().until() != nullptr ? assume(body_, node_.rota().until()) : body_.boolean(false);
  }

  Body& body_;
  ast::Collect node_;
  bool is_single_;
  Offers offers_;
  Batches batches_;
};

}  // namespace

OrderId resolve_order(Compilation& compilation, const Node& name) {
  const OrderId order = compilation.resolve(compilation.orders(), name, "order");
  if (order != absent)
    compilation.refer(name.text_span, compilation.program.orders[order], "order " + name.text);
  return order;
}

Expr run_order(Body& body, OrderId order, Expr arguments) {
  const Order& declared = body.program.orders[order];
  std::vector<Expr> values;
  for (std::size_t i = 0; i <= declared.parameters.size(); ++i)
    values.push_back(body.item(arguments, i, int_type));
  return body.call(declared.run, values);
}

Expr run_orders(Body& body, const std::vector<OrderId>& orders, bool seals) {
  const int done = body.new_label();
  Sequence sequence(body);
  const bool is_one = orders.size() == 1;
  const Expr arguments =
      sequence.bind(body.native(Native::next_order, int_type, {}, is_one ? orders.front() : absent));
  sequence.add(body.when(body.is_none(arguments), body.exit(done)));
  const Expr current =
      sequence.bind(is_one ? body.number(orders.front()) : body.native(Native::current_order, int_type, {}));
  for (const OrderId order : orders) {
    sequence.add(body.when(
        is_one ? body.boolean(true) : body.equals(current, body.number(order)),
        seals ? body.perform(Native::seal, {arguments}, order) : run_order(body, order, arguments)));
  }
  return body.labelled(done, body.forever(sequence.finish()));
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
  return Collector(body, node).lower_whole();
}

OrderId resolve_sealed_order(Body& body, const Node& name) {
  const OrderId order = resolve_order(body.compilation, name);
  if (order == absent || body.program.orders[order].sealed != absent) return order;
  body.error(name.span, fmt::format("nothing seals the order {}", name.text),
             fmt::format("Collect it with `orders {} from ... sealed`.", name.text));
  return absent;
}

Expr lower_unseal(Body& body, ast::Unseal node) {
  body.need(may_ask, node.span(), "carry out orders");
  std::vector<OrderId> orders;
  std::vector<Expr> numbers;
  for (const Node& name : node.orders()) {
    const OrderId order = resolve_sealed_order(body, name);
    if (order == absent || std::ranges::count(orders, order) > 0) continue;
    orders.push_back(order);
    numbers.push_back(body.number(order));
  }
  const Expr sides = node.givers() != nullptr ? lower_givers(body, *node.givers()) : body.null();
  return body.sequence({body.perform(Native::unseal, {sides, body.list(numbers),
                                                      body.number(node.is_open() ? in_the_open : 0)}),
                        run_batches(body, batches_of(orders, node.is_as_written())),
                        body.perform(Native::end_collection, {})});
}

}  // namespace muster
