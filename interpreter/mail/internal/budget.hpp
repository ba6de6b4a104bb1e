// What is left of the limits while one file is read.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string_view>

namespace muster::mail {

/// One message cannot be read. The text becomes its fault.
struct Unreadable : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Each of these throws Unreadable when the message has had its share, and TooMuchMail when the file has.
class Budget {
 public:
  void begin_message() { message_ = {}; }
  void spend_text(std::size_t bytes);
  void spend_pieces(std::size_t count);
  void spend_part();
  /// For a header that GMime is to decode.
  void spend_header(std::string_view value);
  /// For converting from the charset whose name the text begins with.
  void spend_charset(std::string_view label);

 private:
  struct Spent {
    std::size_t text = 0;
    std::size_t pieces = 0;
    std::size_t parts = 0;
  };
  Spent message_;
  Spent file_;
};

[[noreturn]] void throw_too_many_parts();
[[noreturn]] void throw_too_deep();

}  // namespace muster::mail
