// Running and evaluating the functions of a Program.
#pragma once

#include <span>

#include "engine/error.hpp"
#include "engine/state.hpp"
#include "program/overlay.hpp"

namespace muster {

/// Calls a pure function as the rules themselves would, with nothing hidden.
Word evaluate(State& state, FunctionId function, std::span<const Word> arguments = {});

/// Calls a pure function, at any time. As a side or the public, hidden things are missing from their
/// kinds, and reading a hidden field throws Unseen. Its arguments may lie in the arena.
Word evaluate_as(State& state, FunctionId function, std::span<const Word> arguments, Viewer viewer);

/// Evaluates a typed expression that is pure. A RuleError's places are in the overlay's sources.
Word evaluate_as(State& state, const Overlay& overlay, Viewer viewer);

/// While one lives, evaluations take their steps from `steps`, where each would have had its own allowance.
class SharedAllowance {
 public:
  SharedAllowance(State& state, std::int64_t& steps);
  ~SharedAllowance();
  SharedAllowance(const SharedAllowance&) = delete;
  SharedAllowance& operator=(const SharedAllowance&) = delete;

 private:
  State& state_;
  std::int64_t& steps_;
};

/// Sets a new fiber to call a function.
void enter(State& state, Fiber& fiber, FunctionId function, std::span<const Word> arguments);
/// Keeps the storage of a fiber that is done with, for the next.
void recycle(State& state, Fiber& fiber);

/// Runs a fiber until its status changes.
void execute(State& state, Fiber& fiber);

/// Adds the fiber's own frames to an error, the last first.
void add_calls(RuleError& error, const Program& program, const Fiber& fiber);
/// Adds where a paused fiber stands to an error, by way of the first of its bodies that is waiting.
void locate_pause(RuleError& error, const Program& program, const Fiber& fiber);

}  // namespace muster
