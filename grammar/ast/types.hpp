// Views of types. A named type is only its node's text, and a range of numbers is an ast::Range.
#pragma once

#include "grammar/ast/view.hpp"

namespace muster::ast {

bool is_type(const Node& node);

/// `T?`
struct OptionalType : ViewOf<Syntax::optional_type> {
  [[nodiscard]] const Node& required() const { return child(0); }
};

/// `list of T`, `bag of T` or `map of K to T`
struct CollectionType : ViewOf<Syntax::list_type, Syntax::bag_type, Syntax::map_type> {
  /// Null unless it is a map.
  [[nodiscard]] const Node* key() const { return node().is(Syntax::map_type) ? &child(0) : nullptr; }
  [[nodiscard]] const Node& item() const { return positional().back(); }
};

}  // namespace muster::ast
