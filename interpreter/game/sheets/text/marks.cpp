#include "game/sheets/text/marks.hpp"

#include <algorithm>
#include <string>

namespace muster::sheets {
namespace {

/// The text with 9 for each digit, so that a shape can be searched for.
std::string shape_of(std::string_view text) {
  std::string shape(text);
  std::ranges::replace_if(shape, [](char c) { return c >= '0' && c <= '9'; }, '9');
  return shape;
}

}  // namespace

bool has_address(std::string_view text) {
  for (std::size_t at = text.find('@', 1); at != std::string_view::npos; at = text.find('@', at + 1)) {
    const std::string_view domain = text.substr(at + 1, text.find_first_of(" >]@", at + 1) - at - 1);
    if (text[at - 1] != ' ' && domain.find('.', 1) < domain.size() - 1) return true;
  }
  return false;
}

bool has_date(std::string_view text) {
  const std::string shape = ' ' + shape_of(text) + ' ';
  for (const std::string_view figures : {"9/9/99", "9/99/99", "9.9.99", "9.99.99", "99-99-99"}) {
    if (shape.find(figures) != std::string::npos) return true;
  }
  for (std::size_t at = shape.find("9999"); at != std::string::npos; at = shape.find("9999", at + 1)) {
    const std::string_view century = text.substr(at - 1, 2);
    if (shape[at - 1] != '9' && shape[at + 4] != '9' && (century == "19" || century == "20")) return true;
  }
  return false;
}

std::size_t find_time(std::string_view text) {
  const std::string shape = shape_of(text);
  const std::size_t at = std::min(shape.find("9:99"), shape.find("9h99"));
  return at != std::string::npos && at > 0 && shape[at - 1] == '9' ? at - 1 : at;
}

}  // namespace muster::sheets
