#include "support/platform/clock.hpp"

#include <array>
#include <ctime>

namespace muster::platform {
namespace {

std::string time_text(std::time_t time, const char* format, bool is_local) {
  std::tm parts{};
  if ((is_local ? localtime_r(&time, &parts) : gmtime_r(&time, &parts)) == nullptr)
    return "an impossible time";
  std::array<char, 64> text{};
  return {text.data(), std::strftime(text.data(), text.size(), format, &parts)};
}

}  // namespace

std::int64_t time_now() { return std::time(nullptr); }

std::string local_time_text(std::int64_t time) { return time_text(time, "%Y-%m-%d %H:%M", true); }
std::string full_time_text(std::int64_t time) { return time_text(time, "%a %Y-%m-%d %H:%M %Z", true); }
std::string universal_time_text(std::int64_t time) { return time_text(time, "%Y-%m-%dT%H:%MZ", false); }

std::int64_t days_later(std::int64_t time, int days) {
  const std::time_t from = time;
  std::tm parts{};
  if (localtime_r(&from, &parts) == nullptr) return time;
  parts.tm_mday += days;
  parts.tm_isdst = -1;
  return std::mktime(&parts);
}

std::optional<std::int64_t> parse_time(std::string_view text) {
  const std::string whole(text);
  std::tm written{.tm_min = 59, .tm_hour = 23};
  const char* rest = strptime(whole.c_str(), "%Y-%m-%d", &written);
  if (rest != nullptr && (*rest == ' ' || *rest == 'T')) rest = strptime(rest + 1, "%H:%M", &written);
  if (rest != nullptr && *rest == ':') rest = strptime(rest, ":%S", &written);
  const bool has_zone = rest != nullptr && *rest != '\0';
  if (has_zone) rest = strptime(rest, " %z", &written);
  if (rest == nullptr || *rest != '\0' || written.tm_year < 70) return std::nullopt;

  std::tm parts = written;
  parts.tm_isdst = -1;
  const std::time_t time = has_zone ? timegm(&parts) - written.tm_gmtoff : std::mktime(&parts);
  // Such a time as 30 February comes back as another.
  if (parts.tm_mday != written.tm_mday || parts.tm_hour != written.tm_hour) return std::nullopt;
  return time;
}

}  // namespace muster::platform
