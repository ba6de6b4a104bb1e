// The calendar and the time of day. A time is in seconds since 1970.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace muster::platform {

std::int64_t time_now();

/// "2026-03-14 19:05", in the user's time zone.
std::string local_time_text(std::int64_t time);
/// "Sat 2026-03-14 19:05 GMT", for a reader who may be in another.
std::string full_time_text(std::int64_t time);
/// "2026-03-14T19:05Z"
std::string universal_time_text(std::int64_t time);

/// The same time of day in the user's time zone, even if the clocks change in between.
std::int64_t days_later(std::int64_t time, int days);

/// "2026-03-14 19:05" in the user's time zone, unless Z or an offset such as +01:00 follows. A date alone is
/// its last minute. Nothing if there is no such time.
std::optional<std::int64_t> parse_time(std::string_view text);

}  // namespace muster::platform
