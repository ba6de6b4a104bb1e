// Mail as players send it, read into plain text.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace muster::mail {

/// All text here is valid UTF-8. A message with a fault keeps what is known of its headers, and has no text.
struct Incoming {
  struct Attachment {
    std::string name;
    std::string text;
  };

  /// The same for one message however it was saved. It is as long as the text, so hash it.
  std::string identity;
  std::string message_id;  ///< without <>; may be empty
  std::string from;        ///< the bare address, in lower case; empty if there is none
  std::string from_name;
  std::string subject;
  std::optional<std::int64_t> date;  ///< Unix time
  bool is_automatic = false;         ///< a bounce, an out-of-office reply or the like
  std::string body;
  std::vector<Attachment> attachments;  ///< those that are plain text
  std::vector<std::string> unread;      ///< the names, or else the types, of the others
  std::vector<Incoming> forwarded;      ///< messages attached to this one, each with its own fault
  std::string fault;                    ///< why it cannot be read, and what to do; or empty
};

/// A whole file is past one of the limits.
struct TooMuchMail : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Whether the bytes begin as an mbox or a saved message does. The first 64 KB are enough.
bool is_mail(std::string_view bytes);

/// Reads a saved message or an mbox. One bad message does not hide the others. Throws TooMuchMail.
std::vector<Incoming> read_messages(std::string_view bytes);

}  // namespace muster::mail
