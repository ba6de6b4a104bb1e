// Held sheets and letters on their way, in a saved position. A part that is empty is left out, as it is in
// the positions of earlier formats.
#pragma once

#include <vector>

#include "game/play/held_orders.hpp"
#include "game/play/snapshot/snapshot.hpp"

namespace muster::games {

Json save_desk(const HeldOrders& held);
Json save_letters(const std::vector<Letter>& letters);

// These throw GameError, or the JSON library's errors.
HeldOrders restore_desk(const Json& saved, std::size_t sides);
std::vector<Letter> restore_letters(const Json& saved, std::size_t sides);

}  // namespace muster::games
