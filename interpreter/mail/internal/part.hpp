// One MIME part: what it is for, and what it holds.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "mail/internal/budget.hpp"
#include "mail/internal/gmime.hpp"

namespace muster::mail {

enum class Role : std::uint8_t {
  plain_body,
  html_body,
  text_file,
  message,
  image,
  signature,
  winmail,
  other
};

/// In lower case, as "text/plain" is.
std::string type_of(GMimeObject* part);
/// Empty if it has none.
std::string file_name_of(GMimeObject* part);
bool is_marked_attachment(GMimeObject* part);

/// Of a part that has no parts. Throws Unreadable for one that hides the whole message, as encryption does.
Role role_of(GMimeObject* part);

/// With the transfer encoding undone. `what` names the part in a fault. These throw Unreadable.
std::string content_of(GMimeObject* part, std::string_view what);
/// With the charset and any format=flowed undone too.
std::string text_of(GMimeObject* part, std::string_view what, Budget& budget);

[[noreturn]] void throw_encrypted();

}  // namespace muster::mail
