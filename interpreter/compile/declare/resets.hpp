// Fields and states that go back to their defaults, with `resets each turn` or `resets each year`.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "compile/core/body.hpp"

namespace muster {

class Resets {
 public:
  /// `periods` is "turn" and the calendar's counters.
  Resets(Compilation& compilation, const GlobalDefaults& defaults, const std::vector<std::string>& periods);

  /// What is to be done as one of them begins.
  [[nodiscard]] std::vector<Expr> calls(Body& body, const std::string& period) const;

 private:
  std::multimap<std::string, FunctionId> functions_;
};

}  // namespace muster
