#include "mail/internal/budget.hpp"

#include <fmt/core.h>

#include "mail/incoming.hpp"
#include "mail/internal/lines.hpp"
#include "mail/limits.hpp"

namespace muster::mail {

void Budget::spend_text(std::size_t bytes) {
  message_.text += bytes;
  if (message_.text > max_message_text) {
    throw Unreadable(fmt::format("it has more than {} MB of text; ask for the orders alone, as plain text",
                                 max_message_text / megabyte));
  }
  file_.text += bytes;
  if (file_.text > max_file_text) {
    throw TooMuchMail(fmt::format("the mail has more than {} MB of text; save fewer messages in one file",
                                  max_file_text / megabyte));
  }
}

void Budget::spend_pieces(std::size_t count) {
  message_.pieces += count;
  if (message_.pieces > max_message_pieces) {
    throw Unreadable("it has too many lines, headers or HTML tags; ask for it again as plain text");
  }
  file_.pieces += count;
  if (file_.pieces > max_file_pieces) {
    throw TooMuchMail("the mail has too many headers, parts and HTML tags; save fewer messages in one file");
  }
}

void Budget::spend_part() {
  if (++message_.parts > max_parts) throw_too_many_parts();
}

void Budget::spend_header(std::string_view value) {
  // GMime goes back over addresses, parameters and encoded words, so its time grows by the square.
  spend_pieces(value.size() / 16 + value.size() * value.size() / 1024);
  for (const std::string_view before_charset : {"=?", "*="}) {
    for (std::size_t at = 0; (at = value.find(before_charset, at)) != std::string_view::npos;) {
      at += before_charset.size();
      spend_charset(value.substr(at));
    }
  }
}

void Budget::spend_charset(std::string_view label) {
  // For any other, iconv may have to load a library.
  if (!label.empty() && !begins_in_any_case(label, "utf-8") && !begins_in_any_case(label, "us-ascii"))
    spend_pieces(50);
}

void throw_too_many_parts() {
  throw Unreadable(
      fmt::format("it has more than {} parts; ask for it again with fewer attachments", max_parts));
}

void throw_too_deep() {
  throw Unreadable(fmt::format("its parts are nested more than {} deep; ask for the orders in a new message",
                               max_nesting));
}

}  // namespace muster::mail
