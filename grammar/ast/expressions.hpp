// Views of expressions. A number, a decimal, dice and a name are only their nodes' text.
#pragma once

#include "grammar/ast/view.hpp"

namespace muster::ast {

/// Also true of what stands only within one, such as a pair or a generator.
bool is_expression(const Node& node);
/// A `roll`, `draw`, `ask` or `create`, which does something even if its value is not used.
bool is_action(const Node& node);
/// Whether it is this name alone, such as `self`.
inline bool is_name(const Node& node, std::string_view name) {
  return node.is(Syntax::name) && node.text == name;
}
/// The name that `a.b[c] + d` starts with, or null.
const Node* leading_name(const Node& expression);
/// The words of a name, or of quoted text up to its first insertion.
const std::string& plain_text(const Node& node);
/// What a call, `ask`, `apply`, `raise` or `give` passes: expressions and pairs. A bare name passes nothing.
NodeList arguments_of(const Node& node);

/// `"words {insertion} words"`
struct Text : ViewOf<Syntax::text> {
  /// Pieces and expressions.
  [[nodiscard]] NodeList segments() const { return positional(); }
};

/// `[a, b]`, or the map `[a: 1, b: 2]`
struct List : ViewOf<Syntax::list> {
  [[nodiscard]] NodeList items() const { return positional(); }
  [[nodiscard]] bool is_map() const { return !items().empty() && child(0).is(Syntax::pair); }
};

/// `key: value`: an entry of a map, a named argument, a field's value or a report's column.
struct Pair : ViewOf<Syntax::pair> {
  [[nodiscard]] const Node& key() const { return child(0); }
  [[nodiscard]] const Node& value() const { return child(1); }
};

/// `-a` or `not a`
struct Unary : ViewOf<Syntax::unary> {
  [[nodiscard]] bool is_not() const { return name() == "not"; }
  [[nodiscard]] const Node& operand() const { return child(0); }
};

/// `a + b`, `a in b` and so on, for every operator but `/`
struct Binary : ViewOf<Syntax::binary> {
  /// As it is written.
  [[nodiscard]] const std::string& op() const { return name(); }
  [[nodiscard]] const Node& left() const { return child(0); }
  [[nodiscard]] const Node& right() const { return child(1); }
};

/// `a / b rounded up`
struct Division : ViewOf<Syntax::divide> {
  /// "down", "up", "nearest" or empty.
  [[nodiscard]] const std::string& rounding() const { return name(); }
  [[nodiscard]] const Node& dividend() const { return child(0); }
  [[nodiscard]] const Node& divisor() const { return child(1); }
};

/// A division that is not rounded, which stands for a fraction in `times 2/3` and in odds.
inline std::optional<Division> as_ratio(const Node& node) {
  return node.text.empty() ? as<Division>(node) : std::nullopt;
}

/// `a rounded up`, where `a` is not a division
struct Rounded : ViewOf<Syntax::rounded> {
  [[nodiscard]] const std::string& rounding() const { return name(); }
  [[nodiscard]] const Node& operand() const { return child(0); }
};

/// `25%` or `25% of whole`
struct Percent : ViewOf<Syntax::percent> {
  [[nodiscard]] const Node& number() const { return child(0); }
  [[nodiscard]] const Node* whole() const { return optional_child(1); }
};

/// `best 3 of dice`, `exploding dice`, `dice hitting on 5` or `dice as tens and units`
struct Pool : ViewOf<Syntax::pool> {
  [[nodiscard]] const Node& dice() const { return child(0); }
  [[nodiscard]] bool explodes() const { return has("exploding"); }
  [[nodiscard]] const Node* best() const { return part("best"); }
  [[nodiscard]] const Node* worst() const { return part("worst"); }
  [[nodiscard]] const Node* hitting() const { return part("hitting"); }
  [[nodiscard]] bool hits_low() const { return has("less"); }
  [[nodiscard]] bool is_digits() const { return has("digits"); }
};

/// `draw NAME(owner)`, `reshuffle NAME(owner)` or `discard card to NAME(owner)`
struct DeckUse : ViewOf<Syntax::draw, Syntax::reshuffle, Syntax::discard, Syntax::call> {
  [[nodiscard]] const Node* owner() const { return optional_child(node().is(Syntax::discard) ? 1 : 0); }
};

/// `low..high`, as an expression or a type. An open end is null.
struct Range : ViewOf<Syntax::range, Syntax::range_type> {
  [[nodiscard]] const Node* low() const { return optional_child(0); }
  [[nodiscard]] const Node* high() const { return optional_child(1); }
  [[nodiscard]] bool is_closed() const { return low() != nullptr && high() != nullptr; }
};

/// `if condition then a else b`
struct Conditional : ViewOf<Syntax::conditional> {
  [[nodiscard]] const Node& condition() const { return child(0); }
  [[nodiscard]] const Node& then() const { return child(1); }
  [[nodiscard]] const Node& otherwise() const { return child(2); }
};

/// `5 NAME`
struct Amount : ViewOf<Syntax::amount> {
  [[nodiscard]] const Node& quantity() const { return child(0); }
};

/// `object.NAME`
struct Field : ViewOf<Syntax::field> {
  [[nodiscard]] const Node& object() const { return child(0); }
};

/// `object.NAME` or `object?.NAME`
struct AnyField : ViewOf<Syntax::field, Syntax::optional_field> {
  [[nodiscard]] const Node& object() const { return child(0); }
  [[nodiscard]] bool is_optional() const { return node().is(Syntax::optional_field); }
};

/// `object[key]`
struct Index : ViewOf<Syntax::index> {
  [[nodiscard]] const Node& object() const { return child(0); }
  [[nodiscard]] const Node& key() const { return child(1); }
};

/// `NAME(a, b: 1)`
struct Call : ViewOf<Syntax::call> {
  [[nodiscard]] NodeList arguments() const { return positional(); }
  [[nodiscard]] const Node& argument(std::size_t index) const { return child(index); }
};

/// The argument of `function(argument)`; null for any other node.
const Node* sole_argument(const Node& node, std::string_view function);

/// `NAME in source` or `NAME, entry in source`
struct Generator : ViewOf<Syntax::generator> {
  [[nodiscard]] const Node& source() const { return child(0); }
  /// The name for what a map or a bag holds under each key, or null.
  [[nodiscard]] const Node* entry() const { return part("entry"); }
  /// Null for the last generator, whose `where` is its loop's.
  [[nodiscard]] const Node* where() const { return part("where"); }
};

/// `value` or `value descending`, after `by`
struct SortKey : ViewOf<Syntax::key> {
  [[nodiscard]] const Node& value() const { return child(0); }
  [[nodiscard]] bool is_descending() const { return !name().empty(); }
};

/// The `a in XS, b in YS where … by …` of a query, a `for`, a `charge`, an `asks` or a report. The call
/// `count(XS)` is one with no generator.
struct Comprehension
    : ViewOf<Syntax::query, Syntax::call, Syntax::each, Syntax::charge, Syntax::asks, Syntax::view> {
  [[nodiscard]] ListOf<Generator> generators() const { return ListOf<Generator>(positional()); }
  /// What one with no generator goes through.
  [[nodiscard]] const Node& collection() const { return child(0); }
  [[nodiscard]] const Node* where() const { return part("where"); }
  [[nodiscard]] ListOf<SortKey> keys() const { return ListOf<SortKey>(parts("by")); }
  [[nodiscard]] bool is_sorted() const { return has("by"); }
  [[nodiscard]] bool is_together() const { return has("together"); }

  /// A copy with no `where`.
  [[nodiscard]] Node unfiltered() const;
};

/// `NAME(element for …)`, `NAME(a in XS …)` or the call `NAME(XS)`. In square brackets the name is empty.
struct Query : ViewOf<Syntax::query, Syntax::call> {
  [[nodiscard]] bool is_plain() const { return node().is(Syntax::call); }
  /// What stands before `for`, or null.
  [[nodiscard]] const Node* element() const { return is_plain() ? nullptr : optional_child(0); }
  /// Where the element or the collection stands, or would.
  [[nodiscard]] Span element_span() const { return child(0).span; }
  [[nodiscard]] Comprehension comprehension() const { return {node()}; }
};

/// `NAME(variable from a to b along relation as link where … by length within limit)`
struct Path : ViewOf<Syntax::path> {
  [[nodiscard]] const Node& variable() const { return child(0); }
  [[nodiscard]] const Node* from() const { return part("from"); }
  [[nodiscard]] const Node* to() const { return part("to"); }
  [[nodiscard]] const Node& relation() const { return *part("along"); }
  [[nodiscard]] const Node* link() const { return part("as"); }
  [[nodiscard]] const Node* where() const { return part("where"); }
  [[nodiscard]] const Node* length() const { return part("by"); }
  [[nodiscard]] const Node* within() const { return part("within"); }
};

/// `roll source secretly`
struct Roll : ViewOf<Syntax::roll> {
  [[nodiscard]] const Node& source() const { return child(0); }
  [[nodiscard]] bool is_secret() const { return has("secretly"); }
  [[nodiscard]] bool is_open() const { return has("openly"); }
};

/// `create NAME { field: value } named text`
struct Create : ViewOf<Syntax::create> {
  [[nodiscard]] ListOf<Pair> fields() const { return ListOf<Pair>(positional()); }
  [[nodiscard]] const Node* named() const { return part("named"); }
};

}  // namespace muster::ast
