// Views of scenarios, and of the statements that script and check a game.
#pragma once

#include "grammar/ast/declarations.hpp"
#include "grammar/ast/expressions.hpp"

namespace muster::ast {

/// `scenario "NAME" with option = value { … }`
struct Scenario : ViewOf<Syntax::scenario> {
  [[nodiscard]] ListOf<Pair> options() const { return ListOf<Pair>(parts("with")); }
  [[nodiscard]] const Node& block() const { return child(0); }
};

/// A scenario, or a declaration that is only for them.
inline bool is_a_test(const Node& node) {
  return node.is(Syntax::scenario) || Declaration{node}.is_for_tests();
}

inline bool is_scenario_statement(const Node& node) {
  using enum Syntax;
  return ViewOf<script, writes, run, skip, amend, expect, told>::fits(node);
}

/// `next dice a, b`, or the same with `cards` or `picks`
struct Next : ViewOf<Syntax::script> {
  [[nodiscard]] bool is_dice() const { return name() == "dice"; }
  [[nodiscard]] bool is_cards() const { return name() == "cards"; }
  [[nodiscard]] NodeList items() const { return positional(); }
};

/// `side writes "line", "line"`, or the same with `answers`
struct Writes : ViewOf<Syntax::writes> {
  [[nodiscard]] bool is_answer() const { return name() == "answers"; }
  [[nodiscard]] const Node& side() const { return child(0); }
  [[nodiscard]] NodeList lines() const { return positional(1); }
};

/// `run setup`, `run NAME` or `run 3 turns`
struct Run : ViewOf<Syntax::run> {
  [[nodiscard]] bool is_setup() const { return name() == "setup"; }
  [[nodiscard]] const Node* turns() const { return optional_child(0); }
};

/// `skip 3 turns`
struct Skip : ViewOf<Syntax::skip> {
  [[nodiscard]] const Node& turns() const { return child(0); }
};

/// `amend "file"`
struct Amend : ViewOf<Syntax::amend> {
  /// A piece.
  [[nodiscard]] const Node& file() const { return child(0); }
};

/// `expect condition`
struct Expect : ViewOf<Syntax::expect> {
  [[nodiscard]] const Node& condition() const { return child(0); }
};

/// `expect side told words`, or the same with `not told`
struct Told : ViewOf<Syntax::told> {
  [[nodiscard]] bool is_negated() const { return name() == "not told"; }
  [[nodiscard]] const Node& side() const { return child(0); }
  [[nodiscard]] const Node& words() const { return child(1); }
};

}  // namespace muster::ast
