#include "compile/core/typing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "compile/core/fixed_numbers.hpp"
#include "grammar/ast/types.hpp"
#include "program/decimal.hpp"

namespace muster {
namespace {

const Type* builtin_type(const Compilation& compilation, const std::string& name) {
  if (name == "int") return int_type;
  if (name == "bool") return bool_type;
  if (name == "text") return text_type;
  if (name == "dice") return dice_type;
  if (name == "cost") return cost_type;
  if (name == "decimal") return decimal_type;
  if (name == "date") return date_type;
  return name == "Side" ? compilation.side_type() : nullptr;
}

const Type* type_of_symbol(Compilation& compilation, const Symbol& symbol) {
  if (symbol.kind == Symbol::Kind::kind) return compilation.thing_type(symbol.thing_kind());
  if (symbol.kind == Symbol::Kind::record) return compilation.program.types.of(Tag::record, symbol.index);
  if (symbol.kind == Symbol::Kind::enumeration)
    return compilation.program.types.of(Tag::enumeration, symbol.index);
  return nullptr;
}

const Type* resolve_type_name(Compilation& compilation, const Node& name) {
  for (const Symbol& symbol : compilation.symbols().meanings(name.text)) {
    if (const Type* type = type_of_symbol(compilation, symbol)) {
      compilation.refer(name.text_span, symbol);
      return type;
    }
  }
  // The records of questions and orders go by their names.
  if (const int record = find_named(compilation.program.records, name.text); record != absent) {
    return compilation.program.types.of(Tag::record, record);
  }
  if (const Type* type = builtin_type(compilation, name.text)) return type;
  std::vector<std::string> names{"int", "bool", "text", "dice", "cost", "decimal", "date"};
  const std::vector<std::string> all = compilation.symbols().names();
  for (const std::string& known : all) {
    if (type_of_symbol(compilation, compilation.symbols().meanings(known).front()) != nullptr)
      names.push_back(known);
  }
  compilation.spend(10 * all.size(), name.span);
  if (name.text == "self" || compilation.symbols().find(name.text, Symbol::Kind::thing) != nullptr) {
    compilation.error(name.text_span, name.text + " is a thing, not a type",
                      "Name its kind. To compare two things, write `==`, not `is`.");
  } else if (name.text == "number" || name.text == "integer" || name.text == "string" ||
             name.text == "boolean") {
    compilation.error(name.text_span, "there is no type called " + name.text,
                      "Write `int` for a number, `text` for words, or `bool` for true or false.");
  } else {
    compilation.unknown(name, "type", names);
  }
  return unknown_type;
}

const Type* resolve_range(Compilation& compilation, ast::Range node) {
  const auto end = [&](const Node* written, Word open) {
    if (written == nullptr) return open;
    if (written->is(Syntax::number)) return number_of(compilation, *written);
    const std::optional<Word> number = fixed_number(compilation, *written);
    if (!number) {
      compilation.error(written->span,
                        written->text + " is not a fixed number, so it cannot be the end of a type",
                        "Name a value such as `value most = 6`, with no modifiers. Only the parameters of "
                        "orders and answers may have ends that change.");
    }
    return number.value_or(open);
  };
  const Type range{
      .tag = Tag::integer, .low = end(node.low(), Type{}.low), .high = end(node.high(), Type{}.high)};
  if (range.low > range.high)
    compilation.error(node.span(), "this range holds no number", "Write the lower end first.");
  return compilation.program.types.intern(range);
}

/// What a list or map holds. A `?` at the end could be meant for either, so it needs brackets.
const Type* resolve_item(Compilation& compilation, ast::CollectionType holder) {
  const Node& item = holder.item();
  if (!item.is(Syntax::optional_type) || item.span.end != holder.span().end)
    return resolve_type(compilation, item);
  const Sources& sources = compilation.sources();
  const std::string_view opening = sources.text({holder.span().file, holder.span().begin, item.span.begin});
  compilation.error(holder.span(), "it is not clear what may be none here",
                    fmt::format("Write `({0}{1})?` for the whole, or `{0}({1}?)` for each item.", opening,
                                sources.text({item.span.file, item.span.begin, item.span.end - 1})));
  return unknown_type;
}

const Type* resolve_key(Compilation& compilation, const Node& node) {
  const Type* key = resolve_type(compilation, node);
  if (is_scalar(key) && !key->optional) return key;
  compilation.error(
      node.span,
      fmt::format("{} cannot be a key, or be counted in a bag", a_value_of(compilation.program, key)),
      "Use numbers, an enum or a kind.");
  return unknown_type;
}

bool is_empty_literal(const Type* type) { return type->is(Tag::list) && type->item->is(Tag::unknown); }

Expr list_as_bag(Body& body, Expr list, const Type* type) {
  Sequence sequence(body);
  const Expr start = sequence.bind(body.mark());
  const Expr item = body.new_local(type->item);
  sequence.add(body.each(item, list, body.push(item)));
  return sequence.finish(body.native(Native::end_bag, type, {start}));
}

/// Entries of 0 or less are left out.
Expr map_as_bag(Body& body, Expr map, const Type* type) {
  return body.native(Native::bag_sum, type, {body.list({}), map, body.number(1)});
}

std::string hint_for_mismatch(Body& body, const Type* found, const Type* wanted) {
  if (found->is(Tag::dice) && wanted->is(Tag::integer)) return "Roll the dice, as in `roll 2d6`.";
  if (found->is(Tag::decimal) && wanted->is(Tag::integer))
    return "Put `rounded down`, `rounded up` or `rounded nearest` after it, or give what takes it the type "
           "`decimal`.";
  if (found->is(Tag::text) && wanted->is(Tag::date)) return "Write date(\"2027-06-30\").";
  if (found->is(Tag::integer) && wanted->is(Tag::cost)) return "Name the resource after the number.";
  if (found->is(Tag::integer) && wanted->is(Tag::boolean)) return "Compare it with something, as in `n > 0`.";
  if ((found->is(Tag::thing) || found->is(Tag::enumeration)) && wanted->is(Tag::boolean))
    return "Compare it with something, as in `a == b or a == c`, or `a != none`.";
  if (found->is(Tag::thing) && fits(body.compilation, body.types.required(wanted), found))
    return fmt::format("Test it first with `is {}`.", body.program.kinds[wanted->kind()].name);
  return {};
}

Expr within_range(Body& body, Expr value, const Type* type, Span span) {
  if (type->item != nullptr && type->is_bounded() && value->type != type)
    return body.native(Native::check_range, type, {value}, type->id);
  const bool is_inside = value->type->low >= type->low && value->type->high <= type->high;
  if (!value->is(Tag::integer) || is_inside) return body.retyped(value, type);
  if (!value->is(Shape::constant)) return body.native(Native::check_range, type, {value}, type->id);
  if (value->k >= type->low && value->k <= type->high) return body.retyped(value, type);
  return body.error(span, fmt::format("{} is outside the range {}", value->k, body.program.name_of(type)));
}

}  // namespace

const Type* resolve_type(Compilation& compilation, const Node& node) {
  TypeTable& types = compilation.program.types;
  switch (node.kind) {
    case Syntax::name:
    case Syntax::named_type: return resolve_type_name(compilation, node);
    case Syntax::range_type: return resolve_range(compilation, {node});
    case Syntax::optional_type:
      return types.optional(resolve_type(compilation, ast::OptionalType{node}.required()));
    case Syntax::list_type: return types.list_of(resolve_item(compilation, {node}));
    case Syntax::bag_type: return types.bag_of(resolve_key(compilation, ast::CollectionType{node}.item()));
    case Syntax::map_type: {
      const Type* key = resolve_key(compilation, *ast::CollectionType{node}.key());
      return types.map_of(key, resolve_item(compilation, {node}));
    }
    default: return unknown_type;
  }
}

KindId resolve_kind(Compilation& compilation, const Node& name) {
  const Type* type = resolve_type_name(compilation, name);
  if (type->is(Tag::thing)) return type->kind();
  if (!type->is(Tag::unknown))
    compilation.error(name.text_span, name.text + " is not a kind",
                      "Name something declared with `kind` or `side`.");
  return absent;
}

Word number_of(Compilation& compilation, const Node& number) {
  Word value = 0;
  const auto [end, problem] =
      std::from_chars(number.text.data(), number.text.data() + number.text.size(), value);
  if (problem == std::errc() && value != none) return value;
  compilation.error(number.span, "this number is too large", "Numbers have at most 18 digits.");
  return 0;
}

bool fits(const Compilation& compilation, const Type* from, const Type* to) {
  if (from == to || from->is(Tag::unknown) || to->is(Tag::unknown)) return true;
  if (from->is(Tag::null)) return to->optional;
  if (from->optional && !to->optional) return false;
  if (is_empty_literal(from)) return to->item != nullptr;
  if (from->tag != to->tag) return false;
  if (from->is(Tag::thing)) return compilation.program.is_a(from->kind(), to->kind());
  if (from->key != nullptr && !fits(compilation, from->key, to->key)) return false;
  return from->item != nullptr ? fits(compilation, from->item, to->item) : from->index == to->index;
}

const Type* common_type(Compilation& compilation, const Type* a, const Type* b) {
  TypeTable& types = compilation.program.types;
  if (a == b || b->is(Tag::unknown)) return a;
  if (a->is(Tag::unknown)) return b;
  if (a->is(Tag::nothing) || b->is(Tag::nothing)) return nullptr;
  if (a->is(Tag::null) || b->is(Tag::null)) return types.optional(a->is(Tag::null) ? b : a);
  if (a->optional || b->optional) {
    const Type* required = common_type(compilation, types.required(a), types.required(b));
    return required != nullptr ? types.optional(required) : nullptr;
  }
  if (a->is(Tag::integer) && b->is(Tag::integer)) return int_type;
  if (a->is(Tag::thing) && b->is(Tag::thing)) {
    KindId kind = a->kind();
    while (kind != absent && !compilation.program.is_a(b->kind(), kind))
      kind = compilation.program.kinds[kind].parent;
    return kind != absent ? compilation.thing_type(kind) : nullptr;
  }
  if (a->tag == b->tag && a->item != nullptr && a->key == nullptr) {
    const Type* item = common_type(compilation, a->item, b->item);
    return item != nullptr ? types.intern({.tag = a->tag, .item = item}) : nullptr;
  }
  if (fits(compilation, a, b)) return types.unbounded(b);
  return fits(compilation, b, a) ? types.unbounded(a) : nullptr;
}

const Type* storable(Compilation& compilation, const Type* type, Span span) {
  const Type* innermost = type;
  while (innermost->item != nullptr) innermost = innermost->item;
  const bool is_vague =
      innermost->is(Tag::null) || innermost->is(Tag::nothing) ||
      (innermost != type && innermost->is(Tag::unknown) && !compilation.diagnostics().has_errors());
  if (!is_vague) return compilation.program.types.unbounded(type);
  compilation.error(span, "this value does not show what type is meant",
                    "State the type, as in `name: list of Town = []` or `name: Town? = none`.");
  return unknown_type;
}

bool is_scalar(const Type* type) { return !type->is_boxed() && !type->is(Tag::nothing); }

bool starts_empty(const Type* type) {
  return type->optional || type->item != nullptr || type->is(Tag::unknown);
}

Expr as_number(Body& body, Expr value, Span span) {
  return convert(body, value, value->is(Tag::decimal) ? decimal_type : int_type, span);
}

Expr as_decimal(Body& body, Expr value) {
  if (!value->is(Tag::integer)) return value;
  const auto scaled = [&](Expr whole) {
    return body.retyped(body.arithmetic(Op::multiply, whole, body.number(decimal_one)), decimal_type);
  };
  if (!value->type->optional) return scaled(value);
  Sequence sequence(body);
  value = sequence.bind(value);
  return sequence.finish(
      body.branch(body.is_none(value), body.null(), scaled(value), body.types.optional(decimal_type)));
}

void unify_numbers(Body& body, std::span<Expr> values, const Type* expected) {
  const bool has_decimal = (expected != nullptr && expected->is(Tag::decimal)) ||
                           std::ranges::any_of(values, [](Expr value) { return value->is(Tag::decimal); });
  for (Expr& value : values) value = has_decimal ? as_decimal(body, value) : value;
}

Expr convert(Body& body, Expr value, const Type* type, Span span) {
  const Compilation& compilation = body.compilation;
  if (type->optional && fits(compilation, widened(value)->type, type)) value = widened(value);
  if (value->failed() || type->is(Tag::unknown)) return body.retyped(value, type);
  if (type->is(Tag::decimal)) value = as_decimal(body, value);
  if (fits(compilation, value->type, type)) return within_range(body, value, type, span);
  if (type->is(Tag::bag) && value->is(Tag::map) &&
      fits(compilation, value->type, body.types.map_of(type->item, int_type)))
    return within_range(body, map_as_bag(body, value, body.types.unbounded(type)), type, span);
  if (type->is(Tag::bag) && fits(compilation, value->type, body.types.list_of(type->item)))
    return within_range(body, list_as_bag(body, value, body.types.unbounded(type)), type, span);
  if (type->item != nullptr && type->item->optional &&
      fits(compilation, body.types.required(value->type), type)) {
    return body.error(
        span, fmt::format("this may be none, but in {} only the items may", body.program.name_of(type)),
        "For a list that may itself be none, write `(list of T)?`.");
  }
  if (fits(compilation, body.types.required(value->type), type))
    return body.retyped(require_non_optional(body, value, span), type);
  body.error(span,
             fmt::format("expected {}, but this is {}", a_value_of(body.program, type),
                         a_value_of(body.program, value->type)),
             hint_for_mismatch(body, value->type, type));
  return body.constant(0, type);
}

Expr require_non_optional(Body& body, Expr value, Span span) {
  if (value->is(Tag::null)) return body.error(span, "this is none, and a value is needed");
  if (!value->type->optional) return value;
  body.error(span, "this may be none",
             "Test it with `!= none` first, give a fallback with `otherwise`, or name it with `let x = ... "
             "else { return }`.");
  return body.retyped(value, body.types.required(value->type));
}

Expr unwrap(Body& body, Expr value, Expr complaint) {
  Sequence sequence(body);
  const Expr held = sequence.bind(value);
  sequence.add(body.when(body.is_none(held), body.fail({complaint})));
  return sequence.finish(body.retyped(held, body.types.required(value->type)));
}

std::string a_value_of(const Program& program, const Type* type) {
  std::string name = program.name_of(type);
  if (name == "int") return "a number";
  if (type->is(Tag::integer) && !type->optional) return "a number in " + name;
  if (type->is(Tag::boolean) && !type->optional) return "true or false";
  if (!type->is_declarable() || type->is(Tag::text) || type->is(Tag::dice)) return name;
  return (name.find_first_of("AEIOUaeiou") == 0 ? "an " : "a ") + name;
}

Expr bound_for(Body& body, Expr value, const Destination& destination) {
  if (!value->is(Native::check_range) || value->parts.size() != 1 || destination.name.empty()) return value;
  const Expr thing = destination.thing != nullptr ? destination.thing : body.null();
  return body.native(Native::check_range, value->type, {(*value)[0], body.text(destination.name), thing},
                     static_cast<int>(value->k));
}

}  // namespace muster
