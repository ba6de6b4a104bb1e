// Views of what declarations of several sorts share: members, parameters and labels.
#pragma once

#include "grammar/ast/view.hpp"

namespace muster::ast {

/// `NAME: type in domain by description = fallback`: a parameter, or a question's `answer`. The type may
/// instead be `some T` or `new Kind`.
struct Parameter : ViewOf<Syntax::parameter> {
  [[nodiscard]] const Node* type() const { return part("type"); }
  [[nodiscard]] const Node* some_type() const { return part("some"); }
  [[nodiscard]] const Node* new_kind() const { return part("new"); }
  [[nodiscard]] const Node* domain() const { return part("in"); }
  [[nodiscard]] const Node* reason() const { return part("else"); }
  [[nodiscard]] const Node* description() const { return part("by"); }
  [[nodiscard]] const Node* fallback() const { return part("default"); }
};

/// Any declaration or member. What it cannot have is empty or null.
struct Declaration : View {
  [[nodiscard]] ListOf<Parameter> parameters() const { return ListOf<Parameter>(parts("parameters")); }
  /// All that stands between its braces.
  [[nodiscard]] NodeList members() const { return parts("body"); }
  /// Whether a member could not be read, so that it is no news if one is lacking.
  [[nodiscard]] bool has_unreadable_member() const {
    return !ListOf<ViewOf<Syntax::error>>(members()).empty();
  }
  [[nodiscard]] bool is_for_tests() const { return has("tests"); }
  /// The quoted words that tell a modifier or a trigger from others of its target.
  [[nodiscard]] const Node* label() const { return part("label"); }
  /// What players are to call a field, state, value or roll: the words after its `named`, or empty.
  [[nodiscard]] std::string called() const { return has("called") ? part("called")->text : ""; }

 protected:
  template <class Member>
  [[nodiscard]] ListOf<Member> members_that_are() const {
    return ListOf<Member>(members());
  }
};

/// The base of a view that fits declarations of these kinds.
template <Syntax... Kinds>
using DeclarationOf = Fitting<Declaration, Kinds...>;

}  // namespace muster::ast
