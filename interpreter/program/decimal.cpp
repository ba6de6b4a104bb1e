#include "program/decimal.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>

#include "support/text.hpp"

namespace muster {

std::optional<Word> parse_decimal(std::string_view text) {
  text = trimmed(text);
  const bool is_negative = text.starts_with('-');
  if (is_negative || text.starts_with('+')) text.remove_prefix(1);
  const bool is_percentage = text.ends_with('%');
  if (is_percentage) text = trimmed(text.substr(0, text.size() - 1));
  const std::size_t point = std::min(text.find_first_of(".,"), text.size());
  std::string places(text.substr(std::min(point + 1, text.size())));
  if (text.substr(point).starts_with(',') && places.size() == 3 && !text.starts_with('0'))
    return std::nullopt;
  if (point == 0 && places.empty()) return std::nullopt;
  const std::size_t room = decimal_places - (is_percentage ? 2 : 0);
  if (places.find_first_not_of('0', room) != std::string::npos) return std::nullopt;
  places.resize(room, '0');
  const std::string digits = std::string(text.substr(0, point)) + places;
  Word value = 0;
  if (digits.find_first_not_of("0123456789") != std::string::npos ||
      std::from_chars(digits.data(), digits.data() + digits.size(), value).ec != std::errc())
    return std::nullopt;
  return is_negative ? -value : value;
}

std::string decimal_text(Word value) {
  std::string text = fmt::format("{}{}.{:0{}}", value < 0 ? "-" : "", std::abs(value / decimal_one),
                                 std::abs(value % decimal_one), decimal_places);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

}  // namespace muster
