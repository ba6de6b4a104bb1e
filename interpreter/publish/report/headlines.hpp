// The top of a report: what matters most to its reader, and what he must decide.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "game/play/session.hpp"

namespace muster {

/// The messages that the rules make headlines for him, with what he has gained and lost, his refused orders,
/// and word of his letters and sightings. The public and the umpire get every headline that they may hear.
std::vector<std::string> headlines(State& state, std::span<const Step> steps, Viewer viewer);

/// Each question, battle and sheet that waits for the side.
std::vector<std::string> decisions(Session& session, SideId side);

}  // namespace muster
