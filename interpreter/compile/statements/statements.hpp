// Checks blocks and statements and lowers them to the core language: the dispatch, and the flow of control.
#pragma once

#include "compile/core/body.hpp"

namespace muster {

Expr lower_block(Body& body, const Node& block);
Expr lower_statements(Body& body, ast::NodeList statements);
/// In a statement that has an `else`, goes there if the value is none.
Expr rescued_if_none(Body& body, Expr value);
void lower_statement(Body& body, Sequence& sequence, const Node& node);
/// A function's block or expression, as its result.
Expr lower_result(Body& body, const Node& node);

}  // namespace muster
