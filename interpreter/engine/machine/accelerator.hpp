// The one hook by which something quicker may stand in for the interpreter.
#pragma once

#include "engine/state.hpp"

namespace muster {

class Accelerator {
 public:
  virtual ~Accelerator() = default;

  /// The only one that it can run.
  [[nodiscard]] virtual const Program& program() const = 0;

  /// Does what the interpreter would, until the fiber's status changes or an instruction is beyond it. The
  /// last frame then points at that instruction, as it does at one that throws.
  virtual void run(State& state, Fiber& fiber) const = 0;
};

}  // namespace muster
