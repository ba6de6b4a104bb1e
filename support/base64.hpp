// Bytes as text, for a picture in a game file or in a page.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace muster {

/// On one line.
std::string to_base64(std::string_view bytes);
std::optional<std::string> from_base64(std::string_view text);

}  // namespace muster
