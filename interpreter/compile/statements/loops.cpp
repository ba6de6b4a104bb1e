#include "compile/statements/loops.hpp"

#include <fmt/core.h>

#include "compile/core/typing.hpp"
#include "compile/expressions/conditions.hpp"
#include "compile/expressions/expressions.hpp"
#include "compile/statements/statements.hpp"

namespace muster {
namespace {

using Inner = std::function<Expr(Expr item)>;
using Generators = std::span<const ast::Generator>;

/// The pure test of `where`, or for an unsorted loop one that may also roll and ask.
Expr matching(Body& body, ast::Comprehension node, Expr item, const Inner& inner) {
  const Node* where = node.where();
  if (where == nullptr) return inner(item);
  const Body::Scope scope(body);
  const Condition condition = lower_condition(body, *where);
  body.learn(condition.if_true);
  const Node name{.kind = Syntax::name, .text = node.generators().to_vector().back().name()};
  return body.when(condition.test, inner(body.narrowed(name, item)));
}

Expr over_generators(Body& body, ast::Comprehension node, Generators generators, bool skips_removed,
                     const Inner& inner) {
  const ast::Generator generator = generators.front();
  const Compilation::Level level(body.compilation);
  return for_each_in(body, generator.source(), skips_removed, [&](Expr item) {
    const Body::Scope scope(body);
    body.name(generator.name(), item, generator.name_span());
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

bool has_one_generator(Body& body, ast::Comprehension node, const std::string& why) {
  const std::vector generators = node.generators().to_vector();
  if (generators.size() > 1)
    body.error(generators[1].span(), why + " needs a single generator", "Put one loop inside another.");
  return generators.size() == 1;
}

/// Names an item of a list that was made from the node's generator, and tests `where` on it again.
Expr revisit(Body& body, ast::Comprehension node, Expr item, const Inner& inner) {
  const Body::Scope scope(body);
  body.name(node.generators().front().name(), item, node.generators().front().name_span());
  return matching(body, node, item, inner);
}

Expr sorted_items(Body& body, ast::Comprehension node) {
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
Expr lower_side_by_side(Body& body, ast::For loop, Generators generators) {
  const ast::Comprehension node = loop.comprehension();
  const Node& source = generators.front().source();
  const Compilation::Level level(body.compilation);
  const bool is_sorted = node.is_sorted() && has_one_generator(body, node, "sorting a loop");
  const Expr list =
      is_sorted ? sorted_items(body, node) : as_list(body, lower_present(body, source), source.span);
  const Expr item = body.new_local(list->failed() ? list->type : list->type->item);
  const Body::Scope scope(body);
  const Temporarily forks(body.forks, body.forks + 1);
  const Temporarily loops(body.loops, {});
  body.name(generators.front().name(), item, generators.front().name_span());
  Expr inner = generators.size() > 1
                   ? lower_side_by_side(body, loop, generators.subspan(1))
                   : matching(body, node, item, [&](Expr) { return lower_loop_body(body, loop.block(), 0); });
  if (item->is(Tag::thing) && !item->type->optional)
    inner = body.when(body.native(Native::exists, bool_type, {item}), inner);
  return body.fork(item, list, inner, loop.is_together());
}

}  // namespace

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
  if (const std::optional range = ast::as<ast::Range>(source); range && range->is_closed()) {
    const Expr low = lower_as(body, *range->low(), int_type);
    return count_between(body, low, lower_as(body, *range->high(), int_type), inner);
  }
  return over_list(body, as_list(body, lower_present(body, source), source.span), skips_removed, inner);
}

Expr for_each_match(Body& body, ast::Comprehension node, bool skips_removed, const Inner& inner) {
  const std::vector generators = node.generators().to_vector();
  // `count(xs)` is a query with no generator of its own.
  return generators.empty() ? for_each_in(body, node.collection(), false, inner)
                            : over_generators(body, node, generators, skips_removed, inner);
}

std::vector<Expr> lower_keys(Body& body, Sequence& sequence, ast::Comprehension node) {
  constexpr std::size_t max_keys = 16;
  std::vector<Expr> keys;
  for (const ast::SortKey key : node.keys()) {
    const Expr value = widened(lower(body, key.value()));
    if (!is_scalar(value->type))
      body.error(key.span(), "cannot sort by " + a_value_of(body.program, value->type),
                 "Sort by a number, an enum or a thing.");
    if (keys.size() == max_keys) body.error(key.span(), fmt::format("a sort has at most {} keys", max_keys));
    if (keys.size() <= max_keys) keys.push_back(sequence.bind(value));
  }
  return keys;
}

Expr collect_matches(Body& body, ast::Comprehension node, const Inner& element) {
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
  const std::vector written = node.keys().to_vector();
  Word descending = 0;
  for (std::size_t i = 0; i < keys; ++i) descending |= written[i].is_descending() ? Word{1} << i : 0;
  return sequence.finish(
      body.native(Native::end_sorted, type, {start, body.number(descending)}, static_cast<Word>(keys)));
}

Expr for_each_in_order(Body& body, ast::Comprehension node, const Inner& inner) {
  if (!node.is_sorted()) return for_each_match(body, node, true, inner);
  if (!has_one_generator(body, node, "sorting a loop")) return body.nothing();
  if (const Node* where = node.where()) {
    // It is tested before sorting and again on reaching each item, so it must give the same both times.
    for_each_in(body, node.generators().front().source(), false, [&](Expr item) {
      const Body::Scope scope(body);
      body.name(node.generators().front().name(), item, {});
      return assume(body, where);
    });
  }
  return over_list(body, sorted_items(body, node), true,
                   [&](Expr item) { return revisit(body, node, item, inner); });
}

Expr lower_for(Body& body, ast::For node) {
  if (node.is_side_by_side()) {
    body.need(may_ask, node.span(), "run bodies side by side");
    return lower_side_by_side(body, node, node.comprehension().generators().to_vector());
  }
  const int exit = body.new_label();
  return body.labelled(exit, for_each_in_order(body, node.comprehension(), [&](Expr) {
                         return lower_loop_body(body, node.block(), exit);
                       }));
}

Expr lower_while(Body& body, ast::While node) {
  const int exit = body.new_label();
  const Condition condition = lower_condition(body, node.condition());
  const Body::Scope scope(body);
  body.learn(condition.if_true);
  const Expr test = condition.test->is_constant(1)
                        ? body.nothing()
                        : body.when(body.negation(condition.test), body.exit(exit));
  return body.labelled(exit, body.forever(body.sequence({test, lower_loop_body(body, node.block(), exit)})));
}

}  // namespace muster
