// Views of the rules that attach to others: `modify`, `on` and `forbid`, and the effects that hold them.
#pragma once

#include <cstdint>

#include "grammar/ast/declarations.hpp"

namespace muster::ast {

/// What they share: `NAME(binds) when …`, where the name is their target's.
struct Hook : DeclarationOf<Syntax::modify, Syntax::on, Syntax::forbid> {
  /// The names that it gives to its target's arguments.
  [[nodiscard]] NodeList binds() const { return parts("binds"); }
  [[nodiscard]] const Node* when() const { return part("when"); }
};

enum class Operation : std::uint8_t { plus, minus, times, to, at_least, at_most };

/// As it is written.
std::string_view words_of(Operation operation);

/// `modify NAME "label" plus operand`
struct Modify : Fitting<Hook, Syntax::modify> {
  [[nodiscard]] Operation operation() const;
  [[nodiscard]] const Node& operand() const;
};

/// `event NAME(parameters)`
struct Event : DeclarationOf<Syntax::event> {};

enum class Moment : std::uint8_t { event, change, start, end, roll, expire };

/// The word after `on`; empty for an event.
std::string_view word_of(Moment moment);
/// Of an `on`, or of a `remove on`. Any other node gives `event`.
Moment moment_of(const Node& node);

/// `on start NAME "label" { … }`, or in a measure `on NAME counting number`
struct On : Fitting<Hook, Syntax::on> {
  [[nodiscard]] Moment moment() const { return moment_of(node()); }
  [[nodiscard]] const Node& block() const { return child(0); }
  [[nodiscard]] const Node* counting() const { return part("counting"); }
};

/// `forbid NAME by giver "reason"`
struct Forbid : Fitting<Hook, Syntax::forbid> {
  [[nodiscard]] const Node* giver() const { return part("by"); }
  [[nodiscard]] const Node& reason() const { return child(0); }
};

/// `effect NAME on Kind stacks lasts next 2 turns until … seen by viewers { hooks }`
struct Effect : DeclarationOf<Syntax::effect> {
  [[nodiscard]] const Node& subject_kind() const { return child(0); }
  [[nodiscard]] bool stacks() const { return has("stacks"); }
  /// The number of turns, or null.
  [[nodiscard]] const Node* lasts() const { return part("lasts"); }
  [[nodiscard]] bool counts_from_next_turn() const { return has("next"); }
  [[nodiscard]] const Node* until() const { return part("until"); }
  [[nodiscard]] const Node* seen_by() const { return part("seen"); }
  [[nodiscard]] const Node* named() const { return part("named"); }
  [[nodiscard]] bool is_reported() const { return !has("unreported"); }
  [[nodiscard]] ListOf<Hook> hooks() const { return members_that_are<Hook>(); }
};

}  // namespace muster::ast
