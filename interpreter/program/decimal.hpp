// Decimals are whole numbers of millionths, so halves and percentages add up exactly.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "program/word.hpp"

namespace muster {

inline constexpr int decimal_places = 6;
inline constexpr Word decimal_one = 1'000'000;

/// "3", "-3.5", "3,5" or "25%". Nothing if it has too many places or is too large, or if it may be a thousand
/// and more, as "1,250" may.
std::optional<Word> parse_decimal(std::string_view text);
/// With no zeros at the end: "3.5" or "4".
std::string decimal_text(Word value);

}  // namespace muster
