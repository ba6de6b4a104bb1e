#include "compile/statements/loops.hpp"

#include <fmt/core.h>

#include "compile/core/typing.hpp"
#include "compile/expressions/conditions.hpp"
#include "compile/expressions/expressions.hpp"
#include "compile/statements/statements.hpp"

namespace muster {
namespace {

using Inner = std::function<Expr(Expr item)>;

/// The pure test of `where`, or for an unsorted loop one that may also roll and ask.
Expr matching(Body& body, const Node& node, Expr item, const Inner& inner) {
  const Node* where = node.part("where");
  if (where == nullptr) return inner(item);
  const Body::Scope scope(body);
  const Condition condition = lower_condition(body, *where);
  body.learn(condition.if_true);
  const Node name{.kind = Syntax::name, .text = generators_of(node).back()->text};
  return body.when(condition.test, inner(body.narrowed(name, item)));
}

Expr over_generators(Body& body, const Node& node, std::span<const Node* const> generators,
                     bool skips_removed, const Inner& inner) {
  const Node& generator = *generators.front();
  const Compilation::Level level(body.compilation);
  return for_each_in(body, generator[0], skips_removed, [&](Expr item) {
    const Body::Scope scope(body);
    body.name(generator.text, item, generator.text_span);
    return generators.size() > 1 ? over_generators(body, node, generators.subspan(1), skips_removed, inner)
                                 : matching(body, node, item, inner);
  });
}

Expr over_list(Body& body, Expr list, bool skips_removed, const Inner& inner) {
  const Type* type = list->failed() ? list->type : list->type->item;
  const Expr item = body.new_local(type);
  // Sightings are there to outlive their things.
  const bool skips = skips_removed && type->is(Tag::thing) && !type->optional && !list->is(Native::sighted);
  return body.each(item, list, inner(item), skips);
}

bool has_one_generator(Body& body, const Node& node, const std::string& why) {
  const Nodes generators = generators_of(node);
  if (generators.size() > 1)
    body.error(generators[1]->span, why + " needs a single generator", "Put one loop inside another.");
  return generators.size() == 1;
}

/// Names an item of a list that was made from the node's generator, and tests `where` on it again.
Expr revisit(Body& body, const Node& node, Expr item, const Inner& inner) {
  const Body::Scope scope(body);
  body.name(generators_of(node).front()->text, item, generators_of(node).front()->text_span);
  return matching(body, node, item, inner);
}

Expr sorted_items(Body& body, const Node& node) {
  return collect_matches(body, node, [](Expr item) { return item; });
}

Expr lower_loop_body(Body& body, const Node& block, int exit) {
  const int next = body.new_label();
  body.loops.push_back({exit, next});
  const Expr lowered = body.labelled(next, lower_block(body, block));
  body.loops.pop_back();
  return lowered;
}

/// Several generators fork within each other, and the scheduler treats them as one round.
Expr lower_side_by_side(Body& body, const Node& node, std::span<const Node* const> generators) {
  const Node& source = (*generators.front())[0];
  const Compilation::Level level(body.compilation);
  const bool is_sorted = node.has("by") && has_one_generator(body, node, "sorting a loop");
  const Expr list =
      is_sorted ? sorted_items(body, node) : as_list(body, lower_present(body, source), source.span);
  const Expr item = body.new_local(list->failed() ? list->type : list->type->item);
  const Body::Scope scope(body);
  const Temporarily forks(body.forks, body.forks + 1);
  const Temporarily loops(body.loops, {});
  body.name(generators.front()->text, item, generators.front()->text_span);
  Expr inner = generators.size() > 1
                   ? lower_side_by_side(body, node, generators.subspan(1))
                   : matching(body, node, item, [&](Expr) { return lower_loop_body(body, node[0], 0); });
  if (item->is(Tag::thing) && !item->type->optional)
    inner = body.when(body.native(Native::exists, bool_type, {item}), inner);
  return body.fork(item, list, inner, node.has("together"));
}

}  // namespace

Nodes generators_of(const Node& node) {
  Nodes generators;
  for (const Node& child : node.children) {
    if (child.is(Syntax::generator)) generators.push_back(&child);
  }
  return generators;
}

Expr as_list(Body& body, Expr collection, Span span) {
  const Type* type = collection->type;
  if (type->is(Tag::list) || collection->failed()) return collection;
  if (type->is(Tag::bag)) return body.native(Native::bag_items, body.types.list_of(type->item), {collection});
  if (type->is(Tag::map)) return body.native(Native::keys, body.types.list_of(type->key), {collection});
  return body.error(span, "expected a list, but this is " + a_value_of(body.program, type),
                    type->is(Tag::integer) ? "To count, write a range: 1..n." : "");
}

Expr count_between(Body& body, Expr low, Expr high, const Inner& inner) {
  Sequence sequence(body);
  const Expr counter = sequence.variable(low, int_type);
  const Expr last = sequence.bind(high);
  const int done = body.new_label();
  Sequence round(body);
  round.add(body.when(body.compare(Comparison::greater, counter, last), body.exit(done)));
  round.add(inner(round.bind(counter)));
  round.add(body.assign(counter, body.arithmetic(Op::add, counter, body.number(1))));
  return sequence.finish(body.labelled(done, body.forever(round.finish())));
}

Expr for_each_in(Body& body, const Node& source, bool skips_removed, const Inner& inner) {
  if (source.is(Syntax::range) && !source[0].is(Syntax::missing) && !source[1].is(Syntax::missing)) {
    const Expr low = lower_as(body, source[0], int_type);
    return count_between(body, low, lower_as(body, source[1], int_type), inner);
  }
  return over_list(body, as_list(body, lower_present(body, source), source.span), skips_removed, inner);
}

Expr for_each_match(Body& body, const Node& node, bool skips_removed, const Inner& inner) {
  const Nodes generators = generators_of(node);
  // `count(xs)` is a query with no generator of its own.
  return generators.empty() ? for_each_in(body, node[0], false, inner)
                            : over_generators(body, node, generators, skips_removed, inner);
}

std::vector<Expr> lower_keys(Body& body, Sequence& sequence, const Node& node) {
  constexpr std::size_t max_keys = 16;
  std::vector<Expr> keys;
  for (const Node& key : node.parts("by")) {
    const Expr value = widened(lower(body, key[0]));
    if (!is_scalar(value->type))
      body.error(key.span, "cannot sort by " + a_value_of(body.program, value->type),
                 "Sort by a number, an enum or a thing.");
    if (keys.size() == max_keys) body.error(key.span, fmt::format("a sort has at most {} keys", max_keys));
    if (keys.size() <= max_keys) keys.push_back(sequence.bind(value));
  }
  return keys;
}

Expr collect_matches(Body& body, const Node& node, const Inner& element) {
  Sequence sequence(body);
  const Expr start = sequence.bind(body.mark());
  const Type* type = unknown_type;
  std::size_t keys = 0;
  sequence.add(for_each_match(body, node, false, [&](Expr item) {
    Sequence entry(body);
    const Expr value = entry.bind(element(item));
    type = value->failed() ? value->type : body.types.list_of(body.types.unbounded(value->type));
    for (const Expr key : lower_keys(body, entry, node)) {
      entry.add(body.push(key));
      ++keys;
    }
    return entry.finish(body.push(value));
  }));
  if (keys == 0) return sequence.finish(body.native(Native::end_list, type, {start}));
  Word descending = 0;
  for (std::size_t i = 0; i < keys; ++i) descending |= node.parts("by")[i].text.empty() ? 0 : Word{1} << i;
  return sequence.finish(
      body.native(Native::end_sorted, type, {start, body.number(descending)}, static_cast<Word>(keys)));
}

Expr for_each_in_order(Body& body, const Node& node, const Inner& inner) {
  if (!node.has("by")) return for_each_match(body, node, true, inner);
  if (!has_one_generator(body, node, "sorting a loop")) return body.nothing();
  if (const Node* where = node.part("where")) {
    // It is tested before sorting and again on reaching each item, so it must give the same both times.
    for_each_in(body, (*generators_of(node).front())[0], false, [&](Expr item) {
      const Body::Scope scope(body);
      body.name(generators_of(node).front()->text, item, {});
      return assume(body, where);
    });
  }
  return over_list(body, sorted_items(body, node), true,
                   [&](Expr item) { return revisit(body, node, item, inner); });
}

Expr lower_for(Body& body, const Node& node) {
  if (node.has("together") || node.has("independently")) {
    body.need(may_ask, node.span, "run bodies side by side");
    return lower_side_by_side(body, node, generators_of(node));
  }
  const int exit = body.new_label();
  return body.labelled(
      exit, for_each_in_order(body, node, [&](Expr) { return lower_loop_body(body, node[0], exit); }));
}

Expr lower_while(Body& body, const Node& node) {
  const int exit = body.new_label();
  const Condition condition = lower_condition(body, node[0]);
  const Body::Scope scope(body);
  body.learn(condition.if_true);
  const Expr test = condition.test->is_constant(1)
                        ? body.nothing()
                        : body.when(body.negation(condition.test), body.exit(exit));
  return body.labelled(exit, body.forever(body.sequence({test, lower_loop_body(body, node[1], exit)})));
}

}  // namespace muster
