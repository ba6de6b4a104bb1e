// A date is a number of days since 1 January 1970, in the Gregorian calendar.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "program/word.hpp"

namespace muster {

/// From 1 January of the year 1 to 31 December 9999.
constexpr bool is_a_date(Word days) { return days >= -719'162 && days <= 2'932'896; }

enum class DatePart : std::uint8_t { year, month, day, weekday };
/// Monday is weekday 1.
Word part_of_date(Word days, DatePart part);

/// "1815-06-18" or "18 June 1815". Figures in any other order mean different days in different countries.
std::optional<Word> parse_date(std::string_view text);
/// "18 June 1815"
std::string date_text(Word days);

}  // namespace muster
