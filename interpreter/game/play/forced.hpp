// Requests that leave a side no choice. The rules skip a question with one plain answer by themselves; this
// finds the lists, forms and single orders.
#pragma once

#include <optional>
#include <string>

#include "engine/state.hpp"

namespace muster::games {

/// The one reply that is legal as far as the side knows: an answer, or "pass". Nothing if there are several,
/// or too many possibilities to go through.
std::optional<std::string> only_reply(State& state, const Request& request);

}  // namespace muster::games
