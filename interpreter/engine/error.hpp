// How running rules fail. After a RuleError the engine is in no state to go on: use a copy.
#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "support/diagnostic.hpp"

namespace muster {

struct RuleError : std::runtime_error {
  using std::runtime_error::runtime_error;

  struct Call {
    std::string name;
    Span span;
  };
  std::string moment;       ///< "turn 3, phase Battles"; empty unless a game is being played
  Span open_place;          ///< a `seen by` that failed for a thing that all can see, if it was that
  std::vector<Call> calls;  ///< where it happened, then each caller

  /// The rule's line, and the call chain as its hint.
  [[nodiscard]] Diagnostic diagnostic() const;
};

/// Something evaluated as a side needed what that side may not see. The state is unharmed.
struct Unseen : RuleError {
  using RuleError::RuleError;
};

/// Throws the RuleError for passing limits::steps.
[[noreturn, gnu::cold, gnu::noinline]] void out_of_steps();
/// Likewise for limits::call_depth.
[[noreturn, gnu::cold]] void too_deep();

}  // namespace muster
