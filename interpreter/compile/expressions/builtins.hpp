// The built-in functions and values, other than queries.
#pragma once

#include <string>
#include <vector>

#include "compile/core/body.hpp"
#include "grammar/ast/expressions.hpp"

namespace muster {

/// These two give null if there is no such built-in.
Expr lower_builtin(Body& body, ast::Call call, const Type* expected);
Expr builtin_value(Body& body, const std::string& name);
std::vector<std::string> builtin_names();

}  // namespace muster
