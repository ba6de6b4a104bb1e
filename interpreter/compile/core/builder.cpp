#include "compile/core/builder.hpp"

#include <algorithm>

namespace muster {

Expr Builder::make(Core core) {
  // The parser bounds depth, but a long row of arguments, keys or costs also lowers to a deep tree.
  constexpr int tallest = 3000;
  constexpr std::size_t largest = 10'000'000;
  if (core.span.file == 0) core.span = at;
  compilation.spend(sizeof(Core) + sizeof(Word) * (core.parts.size() + 2), core.span);
  core.size = 1;
  core.has_calls = core.is(Shape::call);
  for (const Expr part : core.parts) {
    core.has_calls = core.has_calls || part->has_calls;
    core.height = std::max(core.height, part->height + 1);
    core.size = core.is(Shape::narrowed) ? part->size + 1 : core.size + part->size;
  }
  if (core.height > tallest || core.size > largest) {
    compilation.error(at, "this has too many parts", "Split it up, or put them in a list.");
    core = {.type = core.type, .span = core.span};
  }
  return compilation.keep(std::move(core));
}

Expr Builder::retyped(Expr expr, const Type* type) {
  if (expr->type == type) return expr;
  Core copy = *expr;
  copy.type = type;
  return make(std::move(copy));
}

Expr Builder::text(const std::string& value) {
  compilation.spend(2 * value.size(), at);
  const Expr literal = constant(compilation.text_constant(value), text_type);
  // The world may keep a text for longer than an overlay lasts, so it gets a copy in the arena.
  return compilation.is_overlay() && !value.empty() ? native(Native::join_texts, text_type, {literal})
                                                    : literal;
}

Expr Builder::new_local(const Type* type, bool assignable) {
  return make({.shape = Shape::local, .type = type, .k = locals_++, .m = assignable ? 1 : 0});
}

Expr Builder::assign(Expr local, Expr value) {
  return make({Shape::assign, nothing_type, {value}, local->k});
}

Expr Builder::sequence(std::vector<Expr> steps) {
  if (steps.size() == 1 && !steps.front()->is(Shape::declare)) return steps.front();
  const Type* type = steps.empty() ? nothing_type : steps.back()->type;
  return make({Shape::sequence, type, std::move(steps)});
}

Expr Builder::branch(Expr condition, Expr then, Expr otherwise, const Type* type) {
  return make({Shape::branch, type, {condition, then, otherwise}});
}

Expr Builder::when(Expr condition, Expr then, Expr otherwise) {
  return branch(condition, then, otherwise != nullptr ? otherwise : nothing(), nothing_type);
}

Expr Builder::labelled(int label, Expr body) { return make({Shape::labelled, nothing_type, {body}, label}); }
Expr Builder::exit(int label) { return make({Shape::exit, nothing_type, {}, label}); }
Expr Builder::forever(Expr body) { return make({Shape::forever, nothing_type, {body}}); }
Expr Builder::leave(Expr result) { return make({Shape::leave, nothing_type, {result}}); }

Expr Builder::each(Expr local, Expr list, Expr body, bool skips_removed) {
  return make({Shape::each, nothing_type, {list, body}, local->k, skips_removed ? 1 : 0});
}

Expr Builder::search(Expr local, Expr body) { return make({Shape::search, nothing_type, {body}, local->k}); }

Expr Builder::fork(Expr local, Expr list, Expr body, Forking forking) {
  return make({Shape::fork, nothing_type, {list, body}, local->k, static_cast<int>(forking)});
}

Expr Builder::compare(Comparison comparison, Expr left, Expr right) {
  return make({Shape::compare, bool_type, {left, right}, 0, static_cast<int>(comparison)});
}

Expr Builder::both(Expr left, Expr right) {
  return left->is_constant(1) ? right : make({Shape::both, bool_type, {left, right}});
}

Expr Builder::either(Expr left, Expr right) {
  return left->is_constant(0) ? right : make({Shape::either, bool_type, {left, right}});
}

Expr Builder::negation(Expr operand) { return make({Shape::negation, bool_type, {operand}}); }

Expr Builder::instruction(Op op, const Type* type, std::vector<Expr> operands, Word k, int target) {
  return make({Shape::instruction, type, std::move(operands), k, static_cast<int>(op), target});
}

Expr Builder::arithmetic(Op op, Expr left, Expr right) {
  if (left->is(Shape::constant) && right->is(Shape::constant)) {
    Word result = 0;
    const bool overflows = op == Op::add        ? __builtin_add_overflow(left->k, right->k, &result)
                           : op == Op::subtract ? __builtin_sub_overflow(left->k, right->k, &result)
                                                : __builtin_mul_overflow(left->k, right->k, &result);
    if (!overflows && result != none) return number(result);
  }
  const Word identity = op == Op::multiply ? 1 : 0;
  if (right->is_constant(identity)) return retyped(left, int_type);
  if (op != Op::subtract && left->is_constant(identity)) return retyped(right, int_type);
  return instruction(op, int_type, {left, right});
}

Expr Builder::divide(Expr left, Expr right, Rounding rounding) {
  return instruction(Op::divide, int_type, {left, right}, static_cast<Word>(rounding));
}

Expr Builder::item(Expr list, std::size_t index, const Type* type) {
  return instruction(Op::get_item, type, {list}, static_cast<Word>(index));
}

Expr Builder::native(Native which, const Type* type, std::vector<Expr> arguments, Word k) {
  return make({Shape::native, type, std::move(arguments), k, static_cast<int>(which)});
}

Expr Builder::perform(Native which, std::vector<Expr> arguments, Word k) {
  return native(which, nothing_type, std::move(arguments), k);
}

Expr Builder::list(std::vector<Expr> items, const Type* type) {
  constexpr std::size_t max_in_registers = 100;
  if (type == nullptr) type = types.list_of(unknown_type);
  if (items.empty()) return constant(empty, type);
  if (items.size() <= max_in_registers) return native(Native::make_list, type, std::move(items));
  Sequence pushes(*this);
  const Expr start = pushes.bind(mark());
  for (const Expr value : items) pushes.add(push(value));
  return pushes.finish(native(Native::end_list, type, {start}));
}

Expr Builder::call(FunctionId function, std::vector<Expr> arguments) {
  return make({Shape::call, compilation.result_of(function, at), std::move(arguments), function});
}

Expr Builder::as_text(Expr value) {
  return value->type == text_type ? value : native(Native::format, text_type, {value}, value->type->id);
}

Expr Builder::joined(const std::vector<Expr>& pieces) {
  std::vector<Expr> texts;
  texts.reserve(pieces.size());
  for (const Expr piece : pieces) texts.push_back(as_text(piece));
  if (texts.size() <= 1) return texts.empty() ? text("") : texts.front();
  return native(Native::join_texts, text_type, std::move(texts));
}

Expr Sequence::declare(Expr value, const Type* type, bool assignable) {
  const Expr local = builder_.new_local(type, assignable);
  add(builder_.make({Shape::declare, nothing_type, {value}, local->k}));
  return local;
}

Expr Sequence::bind(Expr value) {
  const bool is_fixed = value->is(Shape::constant) || (value->is(Shape::local) && value->m == 0);
  return is_fixed ? value : declare(value, value->type, false);
}

Expr Sequence::variable(Expr first_value, const Type* type) {
  return declare(first_value, type != nullptr ? type : first_value->type, true);
}

Expr Sequence::finish(Expr result) {
  add(result);
  return builder_.sequence(std::move(steps_));
}

}  // namespace muster
