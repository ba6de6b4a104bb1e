// Whether a turn still comes out as it was stored. Only what happened counts, never how it was worded.
#pragma once

#include <span>
#include <string>

#include "engine/event.hpp"

namespace muster::games {

/// The first event that differs, as it was and as it is, for the umpire. Empty if none does.
std::string first_difference(std::span<const Event> stored, std::span<const Event> replayed);

}  // namespace muster::games
