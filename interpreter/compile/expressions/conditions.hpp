// Conditions, and what each outcome of one shows about the names in it.
#pragma once

#include <string>
#include <vector>

#include "compile/core/body.hpp"

namespace muster {

struct Condition {
  Expr test = nullptr;
  std::vector<Narrowing> if_true;
  std::vector<Narrowing> if_false;
};
bool is_condition(const Node& node);
Condition lower_condition(Body& body, const Node& node);
/// A pure condition, true if there is none, whose lessons hold for the rest of the scope.
Expr assume(Body& body, const Node* condition);
Expr compare_values(Body& body, const std::string& relation, Expr left, Expr right, Span span);
Expr is_member(Body& body, Expr item, Expr collection, Span span);

}  // namespace muster
