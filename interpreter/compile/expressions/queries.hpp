// Queries over lists, such as count, sum and first, and searches along a relation (paths.cpp).
#pragma once

#include <string>

#include "compile/core/body.hpp"
#include "grammar/ast/expressions.hpp"

namespace muster {

bool is_query_function(const std::string& name);
Expr lower_query(Body& body, ast::Query node, const Type* expected);
Expr random_item(Body& body, Expr list);
Expr lower_path(Body& body, ast::Path node);

}  // namespace muster
