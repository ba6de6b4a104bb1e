// The lines and header fields of mail that has not been decoded.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace muster::mail {

/// Removes the first line, and gives it without its LF or CRLF.
std::string_view take_line(std::string_view& text);

struct Field {
  std::string_view name;
  std::string_view value;  ///< trimmed, but still folded and encoded

  bool is(std::string_view lower_name) const;
};

/// Removes the header field that the text begins with, if it begins with one.
std::optional<Field> take_field(std::string_view& text);

std::string ascii_lower(std::string_view text);
bool begins_in_any_case(std::string_view text, std::string_view lower_prefix);

/// Safe to show on one line: valid UTF-8, with each run of spaces and control characters as one space.
std::string one_line(std::string_view text);

}  // namespace muster::mail
