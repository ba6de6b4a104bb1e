// Checks an expression and lowers it to the core language, in one walk. After a mistake, these and all other
// lowering functions give Builder::failure(), whose type fits anything, so that one mistake is one error.
#pragma once

#include "compile/core/body.hpp"

namespace muster {

/// `expected` only settles doubt, such as which enum a name belongs to.
Expr lower(Body& body, const Node& node, const Type* expected = nullptr);
Expr lower_as(Body& body, const Node& node, const Type* type);
/// An expression that has a value, and not none.
Expr lower_present(Body& body, const Node& node, const Type* expected = nullptr);
/// A thing, or failure.
Expr lower_thing(Body& body, const Node& node);
/// Pure, and made into text.
Expr lower_message(Body& body, const Node& node);
/// The word of a literal, an enum member or a thing, lowered outside any function.
Expr lower_constant(Compilation& compilation, const Node& node, const Type* type);

}  // namespace muster
