// What `muster check` has to say of a campaign's map.
#pragma once

#include "engine/state.hpp"
#include "publish/map/map.hpp"

namespace muster {

/// Warns of words that mean nothing, of places that cannot be drawn as they are given, and of borders that
/// are drawn otherwise than the rules have them. May throw the RuleError of a declaration that fails.
void review_map(State& state, const RuleSet& rules, Diagnostics& warnings);

}  // namespace muster
