// Collecting orders from persons and bots, and handing them out one at a time to be run.
#include <fmt/core.h>

#include <algorithm>

#include "engine/choices.hpp"
#include "engine/natives/natives.hpp"
#include "engine/natives/reporting.hpp"
#include "engine/values.hpp"

namespace muster {

std::vector<Offer> unpack_offers(const Arena& arena, Word offers) {
  std::vector<Offer> unpacked;
  for (const Word offer : arena.items(offers)) {
    const auto items = arena.items(offer);
    unpacked.push_back({OrderId(items.front()), {items.begin() + 1, items.end()}});
  }
  return unpacked;
}

namespace natives {
namespace {

Collection& collection_of(const NativeCall& call) { return call.fiber.collections.back(); }

void refuse_text(const NativeCall& call, const CollectedOrder& order, const std::string& reason) {
  if (order.written == none || !call.listening()) return;
  emit(call.state, &call.fiber, EventType::refusal, only(order.side),
       Said{Wording(fmt::format("Refused \"{}\": {}", call.state.text(order.written), reason))});
}

/// Giver and parameters, as the names stand now.
Reading read_written(const NativeCall& call, const CollectedOrder& order) {
  Reading reading{.refusal = "that order is not taken now"};
  for (const Offer& offer : unpack_offers(call.arena(), collection_of(call).offers)) {
    if (offer.order != order.order || call.state.options.reader == nullptr) continue;
    reading =
        call.state.options.reader(call.state, order.side, offer, std::string(call.state.text(order.written)));
    if (reading.refusal.empty()) break;
  }
  reading.values.insert(reading.values.begin(), call.state.side_thing(order.side));
  return reading;
}

void take_sheets(const NativeCall& call, Collection& collection) {
  for (const Request& reply : call.take_replies()) {
    for (const WrittenOrder& order : reply.orders) {
      collection.orders.push_back(
          {.order = order.order, .side = reply.side.side(), .written = call.arena().add_text(order.text)});
      collection.unsorted = true;
      if (collection.single) break;
    }
  }
}

void sort_by_side(const NativeCall& call, Collection& collection) {
  const auto sides = call.arena().items(collection.sides);
  const auto place = [&](const CollectedOrder& order) {
    return std::find(sides.begin(), sides.end(), call.state.side_thing(order.side));
  };
  std::stable_sort(collection.orders.begin(), collection.orders.end(),
                   [&](const auto& a, const auto& b) { return place(a) < place(b); });
}

/// `arguments` is the giver and the parameters.
void add_order(const NativeCall& call, OrderId order, std::span<const Word> arguments) {
  Collection& collection = collection_of(call);
  const SideId side = call.state.side_of(arguments.front());
  if (collection.single && !collection.orders.empty() && collection.orders.back().side == side) return;
  collection.orders.push_back({.order = order, .side = side, .arguments = call.arena().add(arguments)});
}

}  // namespace

Word collect(const NativeCall& call) {
  if (!call.resumed()) {
    for (const Word thing : call.items(0)) {
      const SideId side = call.state.side_of(thing);
      call.state.acted &= ~only(side);
      if (call.state.seats[side].holder != person) continue;
      call.open({.type = RequestType::orders,
                 .side = side,
                 .label = call.state.phase_name(),
                 .offers = unpack_offers(call.arena(), call[1]),
                 .single = call.k != 0});
    }
    if (!call.fiber.requests.empty()) return call.pause();
  }
  take_sheets(call, call.fiber.collections.emplace_back(
                        Collection{.sides = call[0], .offers = call[1], .single = call.k != 0}));
  return none;
}

Word give(const NativeCall& call) {
  if (call.fiber.collections.empty()) return none;
  const Order& order = call.program().orders[OrderId(call.k)];
  for (const Word offer : call.arena().items(collection_of(call).offers)) {
    const auto offered = call.arena().items(offer);
    bool matches = offered.front() == call.k;
    for (std::size_t i = 1; matches && i < offered.size(); ++i) {
      matches = same_value(call.state, offered[i], call[i], order.parameters[i - 1].type);
    }
    if (!matches) continue;
    add_order(call, OrderId(call.k), call.arguments);
    break;
  }
  return none;
}

Word random_orders(const NativeCall& call) {
  constexpr Word max_of_each = 2;
  Generator keyed;
  Generator& generator = generator_for(
      call.state, call.state.options.keyed ? side_key(call.state, call.side(0)) + " orders" : "", keyed);
  std::vector<Offer> offers = unpack_offers(call.arena(), collection_of(call).offers);
  const bool single = collection_of(call).single;
  if (single)
    std::rotate(offers.begin(), offers.begin() + generator.below(static_cast<Word>(offers.size())),
                offers.end());
  if (single && generator.below(4) == 0) return none;  // it must pass sooner or later
  for (const Offer& offer : offers) {
    const Order& order = call.program().orders[offer.order];
    for (Word count = order.only_agrees ? 0 : generator.below(max_of_each + 1); count > 0; --count) {
      std::vector<Word> arguments{call[0]};
      arguments.insert(arguments.end(), offer.supplied.begin(), offer.supplied.end());
      if (!choose_at_random(call.state, order, arguments, call.side(0), generator)) break;
      add_order(call, offer.order, arguments);
    }
  }
  return none;
}

Word next_order(const NativeCall& call) {
  Collection& collection = collection_of(call);
  if (std::exchange(collection.unsorted, false)) sort_by_side(call, collection);
  while (collection.cursor < collection.orders.size()) {
    CollectedOrder& order = collection.orders[collection.cursor++];
    const bool wanted =
        call.k == absent ? !call.program().orders[order.order].only_agrees : order.order == call.k;
    if (!wanted || std::exchange(order.taken, true) ||
        !call.world().exists(call.state.side_thing(order.side)))
      continue;
    if (order.written == none) return order.arguments;
    const Reading reading = read_written(call, order);
    if (reading.refusal.empty()) return call.arena().add(reading.values);
    collection.person_refused = true;
    refuse_text(call, order, reading.refusal);
  }
  collection.cursor = 0;
  return none;
}

Word current_order(const NativeCall& call) {
  return collection_of(call).orders[collection_of(call).cursor - 1].order;
}

Word take_counterpart(const NativeCall& call) {
  if (call.fiber.collections.empty()) return 0;
  const std::vector<Parameter>& parameters = call.program().orders[OrderId(call.k)].parameters;
  call.spend(collection_of(call).orders.size());
  for (CollectedOrder& order : collection_of(call).orders) {
    if (order.taken || order.order != call.k || call.side(0) != order.side) continue;
    const Reading reading =
        order.written == none ? Reading{call.arena().copy(order.arguments)} : read_written(call, order);
    bool matches = reading.refusal.empty();
    for (std::size_t i = 0; matches && i < parameters.size(); ++i) {
      matches = same_value(call.state, reading.values[i + 1], call[i + 1], parameters[i].type);
    }
    if (!matches) continue;
    order.taken = true;
    return 1;
  }
  return 0;
}

Word end_collection(const NativeCall& call) {
  const Collection& collection = collection_of(call);
  for (const CollectedOrder& order : collection.orders) {
    if (!order.taken) refuse_text(call, order, "the other side made no such offer");
  }
  const bool refused = collection.person_refused;
  call.fiber.collections.pop_back();
  return refused ? 1 : 0;
}

Word passed(const NativeCall& call) {
  if (!includes(only(call.side(0)), call.fiber.viewer)) throw Unseen("one side cannot see another's orders");
  return (call.state.acted & only(call.side(0))) == 0 ? 1 : 0;
}

Word limit_used(const NativeCall& call) { return call.state.limits.count(call.k, call.arguments); }

Word count_limit(const NativeCall& call) {
  return call.state.limits.at(call.k, call.arguments.subspan(1)) += call[0];
}

}  // namespace natives
}  // namespace muster
