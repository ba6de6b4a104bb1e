// Views of the lines that arrange the rulebook.
#pragma once

#include "grammar/ast/view.hpp"

namespace muster::ast {

/// `chapter "NAME" when …`, the same with `section`, or `chapter none`
struct BookHeading : ViewOf<Syntax::chapter, Syntax::section> {
  [[nodiscard]] bool is_section() const { return node().is(Syntax::section); }
  [[nodiscard]] const Node* when() const { return part("when"); }
  [[nodiscard]] bool is_none() const { return has("none"); }
};

/// `contents "A", "B"`
struct Contents : ViewOf<Syntax::contents> {
  /// Pieces.
  [[nodiscard]] NodeList titles() const { return positional(); }
};

}  // namespace muster::ast
