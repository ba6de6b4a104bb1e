// Who may see what. Everything that reaches a side goes through these, or through `evaluate` as that side.
#pragma once

#include <vector>

#include "engine/state.hpp"

namespace muster {

Audience audience_of(State& state, Word thing);
/// Those who see both the thing and this field of it.
Audience audience_of(State& state, Word thing, const Field& field);
Audience audience_of(State& state, const Global& global);

/// The things of a kind that the viewer sees, in order of creation.
std::vector<Word> visible_things(State& state, KindId kind, Viewer viewer);

/// One of the viewer's sightings of a thing, or for the umpire anyone's; null if there is none.
const Sighting* any_sighting(const State& state, Word thing, Viewer viewer);

/// A field's value as the viewer has it, without unseen links and effects. Throws Unseen.
Word visible_field(State& state, Word thing, const Field& field, Viewer viewer);

}  // namespace muster
