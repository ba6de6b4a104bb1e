// Making events. Callers test Options::listening first, so that no text is built for nobody.
#pragma once

#include <functional>
#include <string>

#include "engine/state.hpp"

namespace muster {

/// The event takes the @rule of the innermost frame that has one.
Event& emit(State& state, const Fiber* fiber, EventType type, Audience audience, std::string text);

/// For text that may name things which part of the audience cannot see: one event for each wording.
void emit_as_seen(State& state, const Fiber& fiber, EventType type, Audience audience,
                  const std::function<std::string(Viewer viewer)>& text_for);

/// Store a value and tell those who see it.
void assign_field(State& state, const Fiber& fiber, Word thing, const Field& field, Word value);
void assign_global(State& state, const Fiber& fiber, int global, Word value);

}  // namespace muster
