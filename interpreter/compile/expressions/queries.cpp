#include "compile/expressions/queries.hpp"

#include <fmt/core.h>

#include <map>

#include "compile/core/typing.hpp"
#include "compile/expressions/builtins.hpp"
#include "compile/expressions/conditions.hpp"
#include "compile/expressions/expressions.hpp"
#include "compile/expressions/operators.hpp"
#include "compile/statements/loops.hpp"

namespace muster {
namespace {

/// One query being lowered: `f(EXPR for ...)`, `f(x in ...)` or the call `f(XS)`.
class Query {
 public:
  Query(Body& body, ast::Query node, const Type* expected)
      : body_(body),
        node_(node),
        comprehension_(node.comprehension()),
        expected_(expected),
        sequence_(body) {}

  Expr list() {
    if (node_.is_plain())
      return as_list(body_, lower_present(body_, comprehension_.collection()), node_.element_span());
    if (has_element() && node_.element()->is(Syntax::pair)) return map({*node_.element()});
    return collect_matches(body_, comprehension_, [&](Expr item) { return element(item, expected_item()); });
  }

  Expr count() {
    if (node_.is_plain()) return size_of(lower_present(body_, comprehension_.collection()));
    const Expr total = sequence_.variable(body_.number(0));
    each([&](Expr item) {
      const Expr value = element(item);
      if (has_element() && value->is(Tag::boolean))
        body_.error(node_.element_span(), "this counts every item, whether true or false",
                    "Write count(x in ... where CONDITION).");
      return body_.sequence({value, increase(total, body_.number(1))});
    });
    return sequence_.finish(total);
  }

  Expr sum() {
    Expr total = nullptr;
    const Expr loop = for_each_match(body_, comprehension_, false, [&](Expr item) {
      const Expr value = require_non_optional(body_, element(item), node_.element_span());
      const bool adds_up =
          value->type->is_number() || value->is(Tag::cost) || value->is(Tag::bag) || value->is(Tag::list);
      if (!adds_up && !value->failed())
        body_.error(node_.element_span(), "cannot add up " + a_value_of(body_.program, value->type));
      const Expr zero = value->is(Tag::cost) ? builtin_value(body_, "free")
                                             : body_.constant(0, body_.types.unbounded(value->type));
      total = sequence_.variable(adds_up ? zero : body_.failure());
      return increase(total, value);
    });
    sequence_.add(loop);
    return sequence_.finish(total);
  }

  Expr extreme() {
    Expr best = nullptr;
    const Comparison better = node_.name() == "min" ? Comparison::less : Comparison::greater;
    const Expr loop = for_each_match(body_, comprehension_, false, [&](Expr item) {
      Sequence round(body_);
      Expr value = require_non_optional(body_, element(item), node_.element_span());
      if (!value->type->is_number() && !value->is(Tag::date) && !value->is(Tag::enumeration) &&
          !value->failed()) {
        value = body_.error(node_.span(),
                            fmt::format("{} needs numbers, but this is {}", node_.name(),
                                        a_value_of(body_.program, value->type)),
                            "For the item with the least of something, write first(x in ... by KEY).");
      }
      value = round.bind(value);
      best = sequence_.variable(body_.null(), body_.types.optional(body_.types.unbounded(value->type)));
      return round.finish(body_.when(body_.either(body_.is_none(best), body_.compare(better, value, best)),
                                     body_.assign(best, value)));
    });
    sequence_.add(loop);
    return sequence_.finish(best);
  }

  /// any, all and no stop at the first item that settles the matter.
  Expr quantify() {
    const bool is_all = node_.name() == "all";
    if (is_all && !has_element())
      return body_.error(node_.span(), "this does not say what must be true of them all",
                         "Write all(CONDITION for x in ...).");
    const Expr found = node_.is_plain() ? has_items() : find_item(is_all);
    return node_.name() == "any" ? found : body_.negation(found);
  }

  /// first and last keep the best so far, and sort nothing.
  Expr select() {
    const bool is_first = node_.name() == "first";
    const int done = body_.new_label();
    Expr chosen = nullptr;
    const Expr loop = for_each_match(body_, comprehension_, false, [&](Expr item) {
      Sequence round(body_);
      const std::vector<Expr> keys = lower_keys(body_, round, comprehension_);
      const Expr value = element(item, expected_);
      chosen = sequence_.variable(body_.null(), body_.types.optional(body_.types.unbounded(value->type)));
      if (keys.empty())
        return round.finish(
            body_.sequence({body_.assign(chosen, value), is_first ? body_.exit(done) : body_.nothing()}));
      const Expr is_empty = sequence_.variable(body_.boolean(true));
      std::vector<Expr> keep{body_.assign(chosen, value), body_.assign(is_empty, body_.boolean(false))};
      std::vector<Expr> best;
      for (const Expr key : keys)
        keep.push_back(body_.assign(best.emplace_back(sequence_.variable(body_.number(0))), key));
      const Expr precedes = sorts_before(keys, best, 0);
      return round.finish(body_.when(body_.either(is_empty, is_first ? precedes : body_.negation(precedes)),
                                     body_.sequence(keep)));
    });
    sequence_.add(body_.labelled(done, loop));
    return sequence_.finish(chosen);
  }

  Expr random() {
    body_.need(may_roll, node_.span(), "pick at random");
    const Expr items = list();
    return items->is(Tag::list) ? random_item(body_, items) : body_.failure();
  }

  /// Fisher and Yates, from the back, one pick at a time so that each can be a request.
  Expr shuffled() {
    body_.need(may_roll, node_.span(), "shuffle");
    const Expr items = sequence_.bind(list());
    const Expr start = sequence_.bind(body_.mark());
    const Expr item = body_.new_local(int_type);
    sequence_.add(body_.each(item, items, body_.push(item)));
    const Expr left = sequence_.variable(body_.length(items));
    const int done = body_.new_label();
    Sequence round(body_);
    round.add(body_.when(body_.compare(Comparison::at_most, left, body_.number(1)), body_.exit(done)));
    const Expr picked = round.bind(body_.native(Native::pick, int_type, {left, body_.null()}));
    round.add(increase(left, body_.number(-1)));
    sequence_.add(body_.labelled(
        done, body_.forever(round.finish(body_.perform(Native::swap_pushed, {start, left, picked})))));
    return sequence_.finish(body_.native(Native::end_list, items->type, {start}));
  }

  Expr distinct() {
    const Expr items = list();
    if (!items->is(Tag::list)) return body_.failure();
    if (items->is(Native::bag_items)) return body_.native(Native::keys, items->type, items->parts);
    return body_.native(Native::distinct, items->type, {items}, items->type->item->id);
  }

  Expr bag() {
    const Expr start = sequence_.bind(body_.mark());
    const Type* type = nullptr;
    each([&](Expr item) {
      const Expr value = require_non_optional(body_, element(item, expected_item()), node_.element_span());
      if (!is_scalar(value->type))
        body_.error(node_.element_span(), "a bag holds numbers, enum members or things");
      type = body_.types.bag_of(body_.types.unbounded(value->type));
      return body_.push(value);
    });
    return sequence_.finish(body_.native(Native::end_bag, type, {start}));
  }

  Expr joined() {
    const Expr items = list();
    if (!items->is(Tag::list)) return body_.failure();
    return body_.native(Native::joined, text_type, {items, body_.text(", ")}, items->type->item->id);
  }

 private:
  [[nodiscard]] bool has_element() const { return node_.element() != nullptr; }
  [[nodiscard]] const Type* expected_item() const { return expected_ != nullptr ? expected_->item : nullptr; }

  Expr element(Expr item, const Type* expected = nullptr) {
    const Expr value = has_element() ? lower(body_, *node_.element(), expected) : item;
    return expected == decimal_type ? as_decimal(body_, value) : value;
  }
  void each(const std::function<Expr(Expr)>& inner) {
    sequence_.add(for_each_match(body_, comprehension_, false, inner));
  }
  Expr increase(Expr total, Expr value) {
    return body_.assign(total, add(body_, total, value, node_.span()));
  }

  Expr has_items() {
    const Expr collection = lower_present(body_, comprehension_.collection());
    if (collection->is(Tag::list) && collection->type->item->is(Tag::boolean)) {
      return body_.error(node_.span(), "this would ask whether the list has items, not whether they are true",
                         fmt::format("Write {}(x in ... where x).", node_.name()));
    }
    const bool has_keys = collection->is(Tag::bag) || collection->is(Tag::map);
    return body_.compare(Comparison::unequal,
                         has_keys ? collection : as_list(body_, collection, node_.element_span()),
                         body_.number(empty));
  }

  /// Whether some item passes the test, or with `failing` fails it.
  Expr find_item(bool failing) {
    const Expr found = sequence_.variable(body_.boolean(false));
    const int done = body_.new_label();
    const Expr loop = for_each_match(body_, comprehension_, false, [&](Expr) {
      const Expr test = has_element() ? lower_condition(body_, *node_.element()).test : body_.boolean(true);
      return body_.when(failing ? body_.negation(test) : test,
                        body_.sequence({body_.assign(found, body_.boolean(true)), body_.exit(done)}));
    });
    sequence_.add(body_.labelled(done, loop));
    return sequence_.finish(found);
  }

  Expr size_of(Expr collection) {
    if (!collection->is(Tag::bag)) return body_.length(as_list(body_, collection, node_.element_span()));
    return body_.native(Native::bag_size, int_type, {collection});
  }

  Expr sorts_before(const std::vector<Expr>& keys, const std::vector<Expr>& best, std::size_t i) {
    const bool is_text = keys[i]->is(Tag::text);
    const Expr left = is_text ? body_.native(Native::compare_texts, int_type, {keys[i], best[i]}) : keys[i];
    const Expr right = is_text ? body_.number(0) : best[i];
    const Expr before = body_.compare(
        comprehension_.keys().to_vector()[i].is_descending() ? Comparison::greater : Comparison::less, left,
        right);
    if (i + 1 == keys.size()) return before;
    return body_.either(before, body_.both(body_.equals(left, right), sorts_before(keys, best, i + 1)));
  }

  Expr map(ast::Pair entry) {
    const Expr start = sequence_.bind(body_.mark());
    const Type* type = nullptr;
    each([&](Expr) {
      const Expr key = lower_present(body_, entry.key());
      Expr value = lower(body_, entry.value(), expected_item());
      if (expected_item() == decimal_type) value = as_decimal(body_, value);
      if (!is_scalar(key->type))
        body_.error(entry.key().span, "a map's keys must be numbers, enum members or things");
      type = body_.types.map_of(body_.types.unbounded(key->type), body_.types.unbounded(value->type));
      return body_.sequence({body_.push(key), body_.push(value)});
    });
    return sequence_.finish(body_.native(Native::end_map, type, {start}));
  }

  Body& body_;
  ast::Query node_;
  ast::Comprehension comprehension_;
  const Type* expected_;
  Sequence sequence_;
};

const std::map<std::string, Expr (Query::*)()>& query_functions() {
  static const std::map<std::string, Expr (Query::*)()> table{{"", &Query::list},
                                                              {"count", &Query::count},
                                                              {"sum", &Query::sum},
                                                              {"min", &Query::extreme},
                                                              {"max", &Query::extreme},
                                                              {"any", &Query::quantify},
                                                              {"all", &Query::quantify},
                                                              {"no", &Query::quantify},
                                                              {"first", &Query::select},
                                                              {"last", &Query::select},
                                                              {"random", &Query::random},
                                                              {"shuffled", &Query::shuffled},
                                                              {"distinct", &Query::distinct},
                                                              {"bag", &Query::bag},
                                                              {"joined", &Query::joined}};
  return table;
}

}  // namespace

bool is_query_function(const std::string& name) { return query_functions().contains(name); }

Expr lower_query(Body& body, ast::Query node, const Type* expected) {
  const auto function = query_functions().find(node.name());
  if (function == query_functions().end()) {
    return body.error(node.name_span(), node.name() + " does not take a query",
                      fmt::format("Make a list of it: {}([...]).", node.name()));
  }
  if (node.comprehension().is_together() && !node.name().empty()) {
    return body.error(node.name_span(), "only a list or a map can be made `together`",
                      fmt::format("Put it in square brackets: {}([... together]).", node.name()));
  }
  Query query(body, node, expected == nothing_type ? nullptr : expected);
  return (query.*function->second)();
}

Expr random_item(Body& body, Expr list) {
  Sequence sequence(body);
  const Expr items = sequence.bind(list);
  const Expr place = body.arithmetic(
      Op::add, body.native(Native::pick, int_type, {body.length(items), items}), body.number(1));
  return sequence.finish(body.native(Native::item_at, list->type->item, {items, place}));
}

}  // namespace muster
