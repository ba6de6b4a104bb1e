// Seats and engine options, for those who make an engine from something other than a GameConfig.
#pragma once

#include "game/play/config.hpp"

namespace muster::games {

/// The numbers of the sides that the configuration seats.
std::vector<SideId> played_sides(const Program& program, const GameConfig& config);

Options options_for(const GameConfig& config);

/// Throws GameError if the name would also mean another side.
void require_own_name(const Program& program, const std::vector<Seat>& seats, SideId side,
                      const std::string& player);

}  // namespace muster::games
