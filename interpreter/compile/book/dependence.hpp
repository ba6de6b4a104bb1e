// What the result of a pure function can depend on. The rulebook states only what play cannot change.
#pragma once

#include <map>
#include <set>
#include <string>

#include "compile/core/compilation.hpp"
#include "grammar/ast/forms.hpp"

namespace muster {

struct Dependence {
  bool on_play = false;  ///< on anything that a rule may change or hide. In doubt, it is true.
  std::set<GlobalId> counters;

  [[nodiscard]] bool is_fixed() const { return !on_play && counters.empty(); }
};

/// Of a function that has been built, with all that it may call.
Dependence dependence_of(Compilation& compilation, FunctionId function);

/// Whether an expression of a form is written as that parameter times something that does not depend on it.
bool is_multiple_of(const Node& expression, const std::string& parameter, ast::Form form);

}  // namespace muster
