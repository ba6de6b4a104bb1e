// Orders and answers that a side could give now, to show it how they are written.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/state.hpp"

namespace muster {

/// One that is legal as far as the side knows, with round numbers and few extras; or nothing. `given` is the
/// form's context and whatever the rules supply. It depends only on the turn and on what the side sees.
std::optional<std::string> sample_of(State& state, const Form& form, const std::vector<Word>& given,
                                     SideId side);

}  // namespace muster
