// From a campaign's `map` declarations to what one reader's map shows.
#pragma once

#include <span>

#include "engine/state.hpp"
#include "game/play/session.hpp"
#include "publish/map/map.hpp"

namespace muster {

/// By its word: "picture", "outlines" or "coast".
std::optional<MapFile> map_file(const RuleSet& rules, std::string_view word);

/// If nothing declares places, they are the things that the first relation joins or, failing that, the first
/// things in the data that a side can own. It may have none.
GameMap read_map(State& state, const RuleSet& rules, Viewer viewer);

/// With the marks that the viewer saw made in the last turn of `steps` that has any.
GameMap read_map(Session& session, Viewer viewer, std::span<const Step> steps = {});

}  // namespace muster
