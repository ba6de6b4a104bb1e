// Many messages in one file, each after a line that begins "From ".
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace muster::mail {

/// Without any byte-order mark and blank lines at the start.
std::string_view without_lead(std::string_view bytes);

/// Whether the text begins with the line that an mbox has before a message. "From A1 march to A2" is not one,
/// as not every program escapes such lines.
bool begins_with_postmark(std::string_view text);

/// The messages after the first line, which is a postmark. They are still escaped. Throws TooMuchMail.
std::vector<std::string_view> split_mbox(std::string_view bytes);

/// With one '>' taken from each line like ">From " or ">>From ".
std::string unescaped(std::string_view message);

/// With every '>' taken from such lines, since not all programs escape those that have one already.
std::string without_escapes(std::string_view text);

}  // namespace muster::mail
