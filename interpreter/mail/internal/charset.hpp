// From the bytes of a part to text.
#pragma once

#include <string>
#include <string_view>

namespace muster::mail {

/// As decode_text() gives it. `charset` is the part's label, or empty. `what` names the part in a fault, as
/// "its text" does. Throws Unreadable.
std::string text_in_charset(std::string_view bytes, std::string_view charset, std::string_view what);

/// What GMime decoded from a header, composed and on one line. Throws Unreadable.
std::string shown_header(std::string_view decoded);

}  // namespace muster::mail
