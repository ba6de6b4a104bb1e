// The lines of a text from mail or chat, each with whether its sender is saying it.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace muster::sheets {

struct TextLine {
  enum class Kind : std::uint8_t {
    said,
    comment,
    letter,  ///< it lies between the heading of a letter and its end
    letter_end,
    struck_out,
    quoted,
    heading,    ///< a mail program's
    signature,  ///< or what follows one
    earlier_message,
  };
  Kind kind = Kind::said;
  int number = 0;
  std::string said;     ///< plain, and without a chat program's time and name
  std::string text;     ///< and with no bullet, number, emphasis or final full stop
  std::string speaker;  ///< in a chat
  bool follows_gap = false;
  bool may_begin_quotation = false;
};

/// Blank lines are left out. `is_speaker` says whether the words between a time and a colon are a name.
std::vector<TextLine> text_lines(std::string_view bytes,
                                 const std::function<bool(std::string_view)>& is_speaker);

/// Whether it begins "letter to", "message to" or "note to".
bool heads_letter(std::string_view text);
inline constexpr std::string_view end_of_letter = "end of letter";

}  // namespace muster::sheets
