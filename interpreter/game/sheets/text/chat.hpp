// How chat programs mark who said what, when a conversation is exported or copied.
#pragma once

#include <optional>
#include <string_view>

namespace muster::sheets {

/// The start of one message. Its parts point into the line.
struct ChatOpening {
  std::string_view speaker;  ///< empty if the line has only a time
  std::string_view after_time;
  std::string_view words;  ///< empty if they begin on the next line
};

/// "[04/12/2026, 18:02] Ann Lee: words", "12/4/26, 6:02 PM - Ann: words", "18:02 <ann> words", or a heading
/// such as "Ann - Today at 18:02". The line must be plain.
std::optional<ChatOpening> chat_opening(std::string_view line);

}  // namespace muster::sheets
