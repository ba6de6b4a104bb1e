// Views of the lines that arrange the rulebook. A `section` is only its node's text.
#pragma once

#include "grammar/ast/view.hpp"

namespace muster::ast {

/// `chapter "NAME"` or `chapter none`
struct Chapter : ViewOf<Syntax::chapter> {
  [[nodiscard]] bool is_none() const { return has("none"); }
};

/// `contents "A", "B"`
struct Contents : ViewOf<Syntax::contents> {
  /// Pieces.
  [[nodiscard]] NodeList titles() const { return positional(); }
};

}  // namespace muster::ast
