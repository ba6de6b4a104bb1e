// Takes turns among a tree of fibers: in list order, and for `together` in rounds.
#pragma once

#include <vector>

#include "engine/state.hpp"

namespace muster {

/// Runs the tree until it is finished, has ended the game, or has nothing that can go on without a reply.
void run_fibers(State& state, Fiber& root);

/// The tree's open requests in order; only the one for chance, if there is one.
std::vector<Request*> requests_of(Fiber& root);

bool takes_orders_on_arrival(const Fiber& fiber);

}  // namespace muster
