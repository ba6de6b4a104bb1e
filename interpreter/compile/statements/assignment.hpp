// Assignment. Changing part of a list, bag, map or record stores a changed copy in whatever holds it.
#pragma once

#include "compile/core/body.hpp"
#include "grammar/ast/statements.hpp"

namespace muster {

Expr lower_assignment(Body& body, ast::Assignment node);
Expr store_field(Body& body, Expr thing, FieldId field, Expr value, bool reported);

/// Enters the difference in the ledger.
Expr set_resource(Body& body, Expr holder, FieldId field, Expr value, const std::string& reason);

}  // namespace muster
