// Dice as text. Rules, data files and order sheets all read them here.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "program/word.hpp"

namespace muster {

/// A sum of numbers and at most one roll, as in "2d6", "6+d6" or "2D6 x 5 - 1". Nothing if the text is not
/// that, or the dice are beyond their limits.
std::optional<Dice> parse_dice(std::string_view text);

/// "d6" or "2d6*5-1", which `parse_dice` reads back.
std::string dice_text(Dice dice);

}  // namespace muster
