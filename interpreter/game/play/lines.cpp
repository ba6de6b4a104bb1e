#include "game/play/lines.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace muster::games {

std::string storable(std::string_view typed) { return terminal_safe(trimmed(decode_text(typed))); }

std::string quoted_if(std::string_view text, std::string_view awkward) {
  const bool is_plain = !text.empty() && trimmed(text) == text &&
                        text.find_first_of(awkward) == std::string_view::npos &&
                        text.find_first_of("\"\n") == std::string_view::npos;
  if (is_plain) return std::string(text);
  std::string written = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\' || c == '\n') written += '\\';
    written += c == '\n' ? 'n' : c;
  }
  return written + '"';
}

std::string take_field(std::string_view& text, std::string_view stops) {
  std::string field;
  std::size_t end = 1;
  if (text.starts_with('"')) {
    for (; end < text.size() && text[end] != '"'; ++end) {
      const bool escaped = text[end] == '\\' && end + 1 < text.size();
      end += escaped ? 1 : 0;
      field += escaped && text[end] == 'n' ? '\n' : text[end];
    }
    ++end;
  } else {
    end = text.find_first_of(stops);
    field = trimmed(text.substr(0, end));
  }
  text.remove_prefix(std::min(text.find_first_not_of(' ', end), text.size()));
  return field;
}

}  // namespace muster::games
