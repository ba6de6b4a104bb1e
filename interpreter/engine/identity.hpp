// What a thing is, as against what it is called. An identity lasts through renaming, saving and amendment,
// and is never shown. Dice are keyed by these strings, so their spelling is part of the game format.
//
//   from the data   "Town.Roma", by the keys that it first had
//   made in play    "Army.#" and a hash of the turn, its kind, its owner and how many such came before it
//   a link          "road.road(Roma, Ostia)"; an effect likewise, with its subject
#pragma once

#include <string>

#include "engine/state.hpp"

namespace muster {

std::string identity_of(State& state, Word thing);

/// The identity that a thing of the data has unless it was renamed by an amendment.
std::string data_identity(std::string_view kind, std::string_view key);

/// For a thing that has just been made and filled in. What another side makes does not alter it.
void give_identity(State& state, Word thing);

/// Any value, with things and enum members by identity. Text is display, and counts for nothing.
std::string key_of(State& state, Word value, const Type* type);

}  // namespace muster
