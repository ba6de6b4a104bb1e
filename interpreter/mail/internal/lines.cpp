#include "mail/internal/lines.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace muster::mail {
namespace {

char lower_letter(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

bool is_gap(char32_t code) {
  return code <= ' ' || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069);
}

}  // namespace

std::string_view take_line(std::string_view& text) {
  std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  if (line.ends_with('\r')) line.remove_suffix(1);
  return line;
}

bool Field::is(std::string_view lower_name) const {
  return name.size() == lower_name.size() && begins_in_any_case(name, lower_name);
}

std::optional<Field> take_field(std::string_view& text) {
  const auto name_end =
      std::find_if(text.begin(), text.end(), [](char c) { return c <= ' ' || c > '~' || c == ':'; });
  const std::string_view name(text.begin(), name_end);
  const std::size_t colon = text.find_first_not_of(" \t", name.size());
  if (name.empty() || colon == std::string_view::npos || text[colon] != ':') return std::nullopt;
  const std::string_view rest = text.substr(colon + 1);
  do {
    take_line(text);
  } while (text.starts_with(' ') || text.starts_with('\t'));
  return Field{name, trimmed(rest.substr(0, rest.size() - text.size()))};
}

std::string ascii_lower(std::string_view text) {
  std::string lower(text);
  std::transform(lower.begin(), lower.end(), lower.begin(), lower_letter);
  return lower;
}

bool begins_in_any_case(std::string_view text, std::string_view lower_prefix) {
  return text.size() >= lower_prefix.size() &&
         std::equal(lower_prefix.begin(), lower_prefix.end(), text.begin(),
                    [](char lower, char c) { return lower == lower_letter(c); });
}

std::string one_line(std::string_view text) {
  std::u32string line;
  for (const char32_t code : to_code_points(text)) {
    if (!is_gap(code)) {
      line += code;
    } else if (!line.empty() && line.back() != ' ') {
      line += ' ';
    }
  }
  if (line.ends_with(' ')) line.pop_back();
  return to_utf8(line);
}

}  // namespace muster::mail
