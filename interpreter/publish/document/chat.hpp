// Text for Discord, whose Markdown has no tables, and whose messages are short.
#pragma once

#include <string>
#include <string_view>

namespace muster {

inline constexpr std::size_t longest_chat_message = 2000;

/// As Discord counts, a character outside the basic plane may be two.
std::size_t chat_length(std::string_view text);

/// Names and news stay text: they make no emphasis, link or mention. It is cut short, with an ellipsis, to
/// keep within `longest`.
std::string chat_escaped(std::string_view text, std::size_t longest = longest_chat_message);

}  // namespace muster
