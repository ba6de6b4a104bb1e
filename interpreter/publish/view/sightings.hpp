// What a side was last shown of hidden things.
#pragma once

#include <span>

#include "engine/state.hpp"
#include "publish/document/document.hpp"

namespace muster {

/// A table for each kind, with a column for each fact and the latest sightings first. `lately` are events
/// that the viewer was told of: what they showed of a thing that the rules have since forgotten is kept.
std::vector<Table> sightings_tables(State& state, Viewer viewer, std::span<const Event* const> lately = {});

}  // namespace muster
