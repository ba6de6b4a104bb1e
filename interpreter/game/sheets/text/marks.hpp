// What mail and chat programs write in any language: addresses, dates and times.
#pragma once

#include <cstddef>
#include <string_view>

namespace muster::sheets {

bool has_address(std::string_view text);
/// A year, or figures such as 4/12/26.
bool has_date(std::string_view text);
/// Where the first time such as 18:02 begins; npos if there is none.
std::size_t find_time(std::string_view text);
inline bool has_time(std::string_view text) { return find_time(text) != std::string_view::npos; }

}  // namespace muster::sheets
