// Names for things that are made without one: "Red Army 2".
//
// A number counts the things before it, so where some of those may be hidden, each reader numbers such things
// for himself, as he comes to know of them. The umpire's numbers count all, and are the ones that rules see.
#pragma once

#include <string>

#include "engine/state.hpp"

namespace muster {

/// Names a thing that has just been made.
void give_number(State& state, Word thing);

/// Whether readers have numbers of their own for it.
bool is_numbered_apart(State& state, Word thing);

/// The reader's name for such a thing, which he comes to know of now if he did not before.
std::string label_of(State& state, Word thing, Viewer reader);

/// The same, for all readers and without telling any: one who has no number for it gets none.
Wording labels_so_far(State& state, Word thing);

/// For when the thing is about to be removed or renamed. Those who do not see that must not notice, so they
/// keep theirs.
void drop_labels(State& state, Word thing);

/// Has every reader number what he can now see, so that looking at a paused game changes nothing.
void label_all_in_sight(State& state);

}  // namespace muster
