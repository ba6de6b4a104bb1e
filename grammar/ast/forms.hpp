// Views of what players write, which is orders and answers to questions, and of the bots that stand in
// for players.
#pragma once

#include "grammar/ast/declarations.hpp"
#include "grammar/ast/statements.hpp"

namespace muster::ast {

/// `reads "wording"` or `accepts "wording"`
struct Pattern : ViewOf<Syntax::pattern> {
  [[nodiscard]] bool is_acceptance() const { return name() == "accepts"; }
  /// A piece.
  [[nodiscard]] const Node& wording() const { return child(0); }
};

/// `require condition else reason`
struct Require : ViewOf<Syntax::require> {
  [[nodiscard]] const Node& condition() const { return child(0); }
  [[nodiscard]] const Node& reason() const { return child(1); }
};

/// What an order, a question and a condition share.
struct Form : DeclarationOf<Syntax::order, Syntax::question, Syntax::condition> {
  [[nodiscard]] ListOf<Pattern> patterns() const { return members_that_are<Pattern>(); }
  [[nodiscard]] ListOf<Let> lets() const { return members_that_are<Let>(); }
  [[nodiscard]] ListOf<Require> requirements() const { return members_that_are<Require>(); }
};

// Orders

/// `limit most per keys counting number across orders else reason`
struct Limit : ViewOf<Syntax::limit> {
  [[nodiscard]] const Node& most() const { return child(0); }
  [[nodiscard]] NodeList per() const { return parts("per"); }
  [[nodiscard]] const Node* counting() const { return part("counting"); }
  [[nodiscard]] NodeList across() const { return parts("across"); }
  [[nodiscard]] const Node* reason() const { return part("else"); }
};

/// `cost … from payer to payee`
struct Price : ViewOf<Syntax::price> {
  [[nodiscard]] const Node& cost() const { return child(0); }
  [[nodiscard]] const Node* payer() const { return part("from"); }
  [[nodiscard]] const Node* payee() const { return part("to"); }
};

/// `order NAME(parameters) by Giver agreed by partner mutually { … }`
struct Order : Fitting<Form, Syntax::order> {
  /// Null only in an `extend`.
  [[nodiscard]] const Node* giver() const { return part("by"); }
  [[nodiscard]] const Node* partner() const { return part("agreed"); }
  [[nodiscard]] bool is_mutual() const { return has("mutually"); }
  [[nodiscard]] ListOf<Limit> limits() const { return members_that_are<Limit>(); }
  [[nodiscard]] ListOf<Price> prices() const { return members_that_are<Price>(); }
  /// Its `do`s.
  [[nodiscard]] ListOf<Block> actions() const { return members_that_are<Block>(); }
};

// Questions

/// `asks text for a in XS where …`, `briefs text to sides for …`, or `roster text of items to sides for …`
struct Asks : ViewOf<Syntax::asks> {
  [[nodiscard]] const Node& text() const { return child(0); }
  /// Null for an `asks`.
  [[nodiscard]] const Node* briefed() const { return part("to"); }
  /// Null unless it is a `roster`.
  [[nodiscard]] const Node* items() const { return part("of"); }
  [[nodiscard]] Comprehension comprehension() const { return {node()}; }
  [[nodiscard]] bool repeats() const { return !comprehension().generators().empty(); }
};

/// `question NAME(parameters) to addressee when … { … }`
struct Question : Fitting<Form, Syntax::question> {
  /// Null only in an `extend`.
  [[nodiscard]] const Node* addressee() const { return part("to"); }
  [[nodiscard]] const Node* when() const { return part("when"); }
  [[nodiscard]] ListOf<Asks> prompts() const { return members_that_are<Asks>(); }
  [[nodiscard]] ListOf<Parameter> answers() const { return members_that_are<Parameter>(); }
  /// What follows `default`: an expression, a block, or null.
  [[nodiscard]] const Node* fallback() const { return part("default"); }
  [[nodiscard]] bool defaults_to_first() const { return has("default") && is_name(*fallback(), "first"); }
  [[nodiscard]] bool defaults_to_random() const { return has("default") && is_name(*fallback(), "random"); }
  [[nodiscard]] ListOf<Call> meanwhile() const { return ListOf<Call>(parts("meanwhile")); }
};

// The rest of a sheet

/// `condition NAME(parameters) for question { reads …; means … }`
struct SheetCondition : Fitting<Form, Syntax::condition> {
  /// Null if it serves for any order or answer.
  [[nodiscard]] const Node* question() const { return part("for"); }
  [[nodiscard]] const Node* meaning() const { return part("means"); }
};

/// `synonyms "word" for question = "other", "another"`
struct Synonyms : ViewOf<Syntax::synonyms> {
  [[nodiscard]] const Node* question() const { return part("for"); }
  /// Pieces.
  [[nodiscard]] NodeList others() const { return positional(); }
};

/// `letters(sender, receiver, words) { … }`
struct Letters : ViewOf<Syntax::letters> {
  [[nodiscard]] NodeList binds() const { return parts("binds"); }
  [[nodiscard]] const Node& block() const { return child(0); }
};

// Bots

/// A plan `in NAME { … }`, an `offered NAME(binds) { … }`, or a reply `answer NAME(binds) = …`
struct Behaviour : ViewOf<Syntax::plan, Syntax::offered, Syntax::reply> {
  [[nodiscard]] bool is_plan() const { return node().is(Syntax::plan); }
  [[nodiscard]] bool is_offered() const { return node().is(Syntax::offered); }
  [[nodiscard]] bool is_reply() const { return node().is(Syntax::reply); }
  [[nodiscard]] NodeList binds() const { return parts("binds"); }
  /// A block, or for a reply perhaps an expression.
  [[nodiscard]] const Node& definition() const { return child(0); }
};

/// `guess NAME { role: … }`
struct Guess : DeclarationOf<Syntax::guess> {
  [[nodiscard]] ListOf<Pair> lines() const { return members_that_are<Pair>(); }
};

/// `learnt order NAME { "feature": weight … }`, or `learnt answer NAME { … }`
struct Learnt : DeclarationOf<Syntax::learnt_order, Syntax::learnt_answer> {
  [[nodiscard]] bool is_order() const { return node().is(Syntax::learnt_order); }
  [[nodiscard]] ListOf<Pair> weights() const { return members_that_are<Pair>(); }
};

/// `bot NAME for Side extends Parent { … }`, whose members are all those, and values and procedures
struct Bot : DeclarationOf<Syntax::bot> {
  /// Null only in an `extend`.
  [[nodiscard]] const Node* side() const { return part("for"); }
  [[nodiscard]] const Node* parent() const { return part("extends"); }
};

}  // namespace muster::ast
