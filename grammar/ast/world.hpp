// Views of the declarations that say what there is in a game. A `resource` is only its node's text.
#pragma once

#include "grammar/ast/declarations.hpp"

namespace muster::ast {

/// `NAME: type = initial seen by viewers unreported`: a setting, a state, or a field's declaration.
struct Variable : ViewOf<Syntax::setting, Syntax::state, Syntax::member> {
  [[nodiscard]] const Node* type() const { return part("type"); }
  [[nodiscard]] const Node* initial() const { return part("default"); }
  [[nodiscard]] const Node* seen_by() const { return part("seen"); }
  [[nodiscard]] bool is_reported() const { return !has("unreported"); }
  /// The name after `resets each`, or null.
  [[nodiscard]] const Node* resets() const { return part("resets"); }
};

struct Setting : Fitting<Variable, Syntax::setting> {};
struct State : Fitting<Variable, Syntax::state> {};

/// `NAME "shown"`
struct EnumMember : ViewOf<Syntax::member> {
  [[nodiscard]] const Node* shown() const { return part("named"); }
};

/// `enum NAME { … }`
struct Enumeration : DeclarationOf<Syntax::enumeration> {
  [[nodiscard]] ListOf<EnumMember> values() const { return members_that_are<EnumMember>(); }
};

/// `record NAME { … }`
struct Record : DeclarationOf<Syntax::record> {
  [[nodiscard]] ListOf<Variable> fields() const { return members_that_are<Variable>(); }
};

/// What a kind and a relation share: `seen by viewers named text unreported { … }`
struct KindOrRelation : DeclarationOf<Syntax::kind, Syntax::relation> {
  [[nodiscard]] const Node* seen_by() const { return part("seen"); }
  [[nodiscard]] const Node* named() const { return part("named"); }
  [[nodiscard]] bool is_reported() const { return !has("unreported"); }
  [[nodiscard]] ListOf<Variable> fields() const { return members_that_are<Variable>(); }
};

/// `kind NAME is Parent`, or `side NAME seats 2..6 default 4 otherwise Bot named by player`
struct Kind : Fitting<KindOrRelation, Syntax::kind> {
  [[nodiscard]] bool is_side() const { return has("side"); }
  [[nodiscard]] const Node* parent() const { return part("is"); }
  [[nodiscard]] const Node* seats() const { return part("seats"); }
  [[nodiscard]] const Node* usual_seats() const { return part("default"); }
  [[nodiscard]] const Node* unplayed_bot() const { return part("otherwise"); }
  [[nodiscard]] bool is_named_by_player() const { return has("player"); }
  [[nodiscard]] bool is_open_to_newcomers() const { return has("open"); }
};

/// `relation NAME: From <-> To`, or the same with `->`
struct Relation : Fitting<KindOrRelation, Syntax::relation> {
  [[nodiscard]] const Node& from() const { return child(0); }
  [[nodiscard]] const Node& to() const { return child(1); }
  [[nodiscard]] bool is_directed() const { return has("directed"); }
};

/// `deck NAME(owner) of Kind where … reshuffled when empty`
struct Deck : DeclarationOf<Syntax::deck> {
  [[nodiscard]] const Node* where() const { return part("where"); }
  [[nodiscard]] const Node* copies() const { return part("counting"); }
  [[nodiscard]] const Node& card_kind() const { return child(0); }
  [[nodiscard]] bool is_reshuffled() const { return has("reshuffled"); }
};

}  // namespace muster::ast
