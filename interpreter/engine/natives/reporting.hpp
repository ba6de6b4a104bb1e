// Making events. Callers test Options::listening first, so that no text is built for nobody.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "engine/state.hpp"

namespace muster {

/// `facts` make its digest: identities and values, and no display text. The event takes the @rule of the
/// innermost frame that has one.
Event& emit(State& state, const Fiber* fiber, EventType type, Audience audience, Event::About about,
            std::initializer_list<std::string_view> facts = {});

/// For words that are the same for all who hear them, and come from no rule.
Event& emit_words(State& state, EventType type, Audience audience, std::string words);

Subject subject_of(State& state, Word thing, Audience audience);

/// Store a value and tell those who see it.
void assign_field(State& state, const Fiber& fiber, Word thing, const Field& field, Word value);
void assign_global(State& state, const Fiber& fiber, GlobalId global, Word value);

}  // namespace muster
