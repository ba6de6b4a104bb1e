#include "mail/internal/flowed.hpp"

#include <algorithm>

#include "mail/internal/lines.hpp"

namespace muster::mail {

std::string unflowed(std::string_view text, bool deletes_space) {
  std::string result;
  bool is_open = false;
  std::size_t open_depth = 0;
  while (!text.empty()) {
    std::string_view line = take_line(text);
    const std::size_t depth = std::min(line.find_first_not_of('>'), line.size());
    line.remove_prefix(depth);
    if (line.starts_with(' ')) line.remove_prefix(1);
    const bool is_signature = line == "-- ";
    if (is_open && (depth != open_depth || is_signature)) {
      result += '\n';
      is_open = false;
    }
    if (!is_open && depth > 0) result.append(depth, '>').append(line.empty() ? "" : " ");
    is_open = line.ends_with(' ') && !is_signature;
    open_depth = depth;
    if (is_open && deletes_space) line.remove_suffix(1);
    result.append(line).append(is_open ? "" : "\n");
  }
  return is_open ? result + '\n' : result;
}

}  // namespace muster::mail
