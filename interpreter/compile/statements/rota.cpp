#include "compile/statements/rota.hpp"

#include <algorithm>

#include "compile/expressions/conditions.hpp"

namespace muster {

Expr is_in_play(Body& body, Expr item) {
  if (!item->is(Tag::thing) || item->type->optional) return body.boolean(true);
  return body.both(body.native(Native::exists, bool_type, {item}),
                   body.negation(body.native(Native::is_knocked_out, bool_type, {item})));
}

Expr Go::take(const std::function<Expr()>& action) const {
  const auto orders = [&] { return body.native(Native::orders_taken, int_type, {}, 0); };
  const auto collections = [&] { return body.native(Native::orders_taken, int_type, {}, 1); };
  Sequence sequence(body);
  const Expr orders_before = sequence.bind(orders());
  const Expr collections_before = sequence.bind(collections());
  sequence.add(body.assign(passed, body.boolean(false)));
  sequence.add(action());
  return sequence.finish(
      body.when(body.both(body.equals(orders(), orders_before),
                          body.compare(Comparison::unequal, collections(), collections_before)),
                body.assign(passed, body.boolean(true))));
}

// Whatever its `until`, it ends once all have passed, since nothing more could then happen.
Expr lower_rota(Body& body, ast::Rota node, Expr items, const std::function<Expr(const Go&)>& each) {
  const int done = body.new_label();
  Sequence sequence(body);
  const Expr left = sequence.variable(items);
  const Expr passes = sequence.variable(body.number(0));
  const Expr item = body.new_local(items->failed() ? items->type : items->type->item);

  Sequence go(body);
  if (node.until() != nullptr) {
    const Body::Scope scope(body);
    go.add(body.when(assume(body, node.until()), body.exit(done)));
  }
  const Expr passed = go.variable(body.boolean(true));
  go.add(body.when(is_in_play(body, item), each({body, item, passed, done})));
  if (node.is_passing_final()) {
    go.add(body.when(passed, body.assign(left, body.native(Native::without, left->type,
                                                           {left, body.list({item})}, item->type->id))));
  } else {
    go.add(body.assign(passes, body.branch(passed, body.arithmetic(Op::add, passes, body.number(1)),
                                           body.number(0), int_type)));
    go.add(body.when(body.equals(passes, body.length(left)), body.exit(done)));
  }

  Sequence round(body);
  round.add(body.when(body.equals(body.length(left), body.number(0)), body.exit(done)));
  round.add(body.each(item, round.bind(left), go.finish()));
  return sequence.finish(
      body.labelled(done, node.goes_round() ? body.forever(round.finish()) : round.finish()));
}

Expr lower_pass(Body& body) {
  const auto loop = std::find_if(body.loops.rbegin(), body.loops.rend(),
                                 [](const Body::Loop& each) { return each.passed != nullptr; });
  if (loop == body.loops.rend()) return nullptr;
  return body.sequence({body.assign(loop->passed, body.boolean(true)), body.exit(loop->next)});
}

}  // namespace muster
