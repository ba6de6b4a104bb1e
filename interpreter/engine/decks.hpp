// Which cards a deck has when it is whole, and whose deck is meant.
#pragma once

#include "engine/state.hpp"

namespace muster {

Word copies_of(State& state, const Deck& deck, Word card);
void fill_deck(State& state, DeckId deck);
/// The deck itself if it has no owners, and otherwise this owner's copy of it.
DeckId copy_of_deck(State& state, DeckId deck, Word owner);

}  // namespace muster
