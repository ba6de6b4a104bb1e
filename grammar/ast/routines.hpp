// Views of whatever is called by name: values, procedures, named dice and tables.
#pragma once

#include "grammar/ast/declarations.hpp"

namespace muster::ast {

/// What they all share: `NAME(parameters): type rounded up`
struct Routine : DeclarationOf<Syntax::value, Syntax::procedure, Syntax::named_dice, Syntax::table> {
  [[nodiscard]] const Node* type() const { return part("type"); }
  /// "down", "up" or "nearest", for the `times` of its modifiers.
  [[nodiscard]] std::string rounding() const { return has("rounded") ? part("rounded")->text : "down"; }
};

/// A value, a procedure or named dice.
struct Function : Fitting<Routine, Syntax::value, Syntax::procedure, Syntax::named_dice> {
  /// An expression or a block.
  [[nodiscard]] const Node& definition() const { return child(0); }
};

/// `keys "text" -> results { … } again`, where `else` stands for no keys
struct Row : ViewOf<Syntax::row> {
  [[nodiscard]] NodeList keys() const { return parts("keys"); }
  [[nodiscard]] bool is_else() const { return !has("keys"); }
  /// Of all its keys; of the whole row if it has none.
  [[nodiscard]] Span keys_span() const { return is_else() ? span() : clause("keys")->span; }
  [[nodiscard]] const Node* text() const { return part("text"); }
  [[nodiscard]] NodeList results() const { return parts("gives"); }
  [[nodiscard]] const Node* block() const { return part("do"); }
  [[nodiscard]] bool rolls_again() const { return has("again"); }
};

/// `table NAME by key across key roll dice { columns; rows }`. `across roll d6` has only the roll.
struct Table : Fitting<Routine, Syntax::table> {
  [[nodiscard]] const Node* by() const { return part("by"); }
  [[nodiscard]] const Node* across() const { return part("across"); }
  [[nodiscard]] const Node* roll() const { return part("roll"); }
  /// Empty unless it is a two-way table.
  [[nodiscard]] NodeList columns() const { return parts("columns"); }
  [[nodiscard]] ListOf<Row> rows() const { return members_that_are<Row>(); }
};

/// The dice of named dice or of a rolled table; null for any other routine.
inline const Node* dice_of(Routine routine) {
  if (const std::optional table = as<Table>(routine)) return table->roll();
  return routine.node().is(Syntax::named_dice) ? &Function{routine.node()}.definition() : nullptr;
}

}  // namespace muster::ast
