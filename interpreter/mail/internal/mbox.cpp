#include "mail/internal/mbox.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "mail/incoming.hpp"
#include "mail/internal/lines.hpp"
#include "mail/limits.hpp"
#include "support/text.hpp"

namespace muster::mail {
namespace {

/// As in "Mon Jan  5 09:30:00 2026" or "Mon, 5 Jan 2026 09:30:00".
bool has_postmark_time(std::string_view line) {
  const auto is_digit = [&](std::size_t at) {
    return at < line.size() && line[at] >= '0' && line[at] <= '9';
  };
  const std::size_t colon = line.rfind(':');
  if (colon == std::string_view::npos || !is_digit(colon - 1) || !is_digit(colon + 1)) return false;
  for (const std::string_view day : {" Mon", " Tue", " Wed", " Thu", " Fri", " Sat", " Sun"}) {
    const std::size_t at = line.rfind(day, colon);
    if (at == std::string_view::npos || (line[at + 4] != ' ' && line[at + 4] != ',')) continue;
    // Only the sender, who may have a quoted name, comes before the day.
    const std::string_view sender = trimmed(line.substr(4, at - 4));
    if (sender.find(' ') == std::string_view::npos || sender.starts_with('"')) return true;
  }
  return false;
}

std::string with_fewer_escapes(std::string_view text, std::size_t most) {
  std::string result;
  std::size_t copied = 0;
  for (std::size_t at = 0; (at = text.find(">From ", at)) != std::string_view::npos; ++at) {
    const std::size_t start = text.find_last_not_of('>', at) + 1;
    if (start > 0 && text[start - 1] != '\n') continue;
    result += text.substr(copied, start - copied);
    copied = start + std::min(most, at + 1 - start);
  }
  return result.append(text.substr(copied));
}

}  // namespace

std::string_view without_lead(std::string_view bytes) {
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  return bytes.substr(std::min(bytes.find_first_not_of("\r\n"), bytes.size()));
}

bool begins_with_postmark(std::string_view text) {
  if (!text.starts_with("From ")) return false;
  const std::string_view line = trimmed(take_line(text));
  // Thunderbird may write no sender or time.
  if (line == "From" || line == "From -") return take_field(text).has_value();
  return has_postmark_time(line);
}

std::vector<std::string_view> split_mbox(std::string_view bytes) {
  std::vector<std::string_view> messages;
  while (!bytes.empty()) {
    if (messages.size() == max_messages) {
      throw TooMuchMail(
          fmt::format("the mailbox has more than {} messages; save fewer in one file", max_messages));
    }
    take_line(bytes);
    const std::string_view rest = bytes;
    while (!bytes.empty() && !begins_with_postmark(bytes)) take_line(bytes);
    messages.push_back(rest.substr(0, rest.size() - bytes.size()));
  }
  return messages;
}

std::string unescaped(std::string_view message) { return with_fewer_escapes(message, 1); }

std::string without_escapes(std::string_view text) { return with_fewer_escapes(text, text.size()); }

}  // namespace muster::mail
