#include "game/sheets/mail.hpp"

#include <algorithm>

#include "game/sheets/values/words.hpp"
#include "support/text.hpp"

namespace muster::sheets {
namespace {

bool begins_with_any(std::string_view text, std::initializer_list<std::string_view> starts) {
  return std::any_of(starts.begin(), starts.end(),
                     [&](std::string_view start) { return text.starts_with(start); });
}

bool consists_of(std::string_view text, std::string_view characters) {
  return text.find_first_not_of(characters) == std::string_view::npos;
}

/// The length of "- ", "• ", "3. ", "(b) " or "[x] " at the start. "-3" and "2.5" have none.
std::size_t bullet_length(std::string_view line) {
  for (const std::string_view bullet :
       {"•", "◦", "▪", "‣", "·", "●", "○", "■", "\uf0b7", "[ ]", "[x]", "+ ", "o "}) {
    if (line.starts_with(bullet)) return bullet.size();
  }
  if (line.size() > 1 && (line[0] == '-' || line[0] == '*')) return has_digit(line.substr(1, 1)) ? 0 : 1;
  const std::size_t start = line.starts_with('(') ? 1 : 0;
  const std::size_t end = line.find_first_of(".):", start);
  if (end == std::string_view::npos || end == start || end > start + 3 || end + 1 == line.size()) return 0;
  const std::string_view label = line.substr(start, end - start);
  if (consists_of(label, "0123456789")) return has_digit(line.substr(end + 1, 1)) ? 0 : end + 1;
  const bool is_lettered = label.size() == 1 || consists_of(label, "ivx");
  return is_lettered && line[end] != ':' && line[end + 1] == ' ' ? end + 1 : 0;
}

std::string_view without_emphasis(std::string_view line) {
  while (line.size() > 2 && line.front() == line.back() && consists_of(line.substr(0, 1), "*_`\"")) {
    const std::string_view inside = line.substr(1, line.size() - 2);
    if (line.front() == '"' && inside.find('"') != std::string_view::npos) break;
    line = trimmed(inside);
  }
  return line;
}

std::string undecorated(std::string line) {
  const std::size_t comment = line.find(" # ");
  if (comment != std::string::npos &&
      std::count(line.begin(), line.begin() + static_cast<long>(comment), '"') % 2 == 0) {
    line.erase(comment);
  }
  constexpr int max_layers = 4;
  for (int layer = 0; layer < max_layers; ++layer) {
    const std::string sentence = plain_sentence(line);
    const std::string_view bare = without_emphasis(sentence);
    line = trimmed(bare.substr(bullet_length(bare)));
    if (line == sentence) break;
  }
  return line;
}

bool is_mail_header(std::string_view folded) {
  return begins_with_any(folded, {"from:", "to:", "cc:", "date:", "sent:", "subject:", "reply-to:"});
}

/// Why nothing from this line on is the sender's, if so. `next` is the next line that is not blank.
std::string ends_message(std::string_view folded, std::string_view next, bool in_body) {
  if (folded == "--" || begins_with_any(folded, {"sent from my ", "get outlook for "}))
    return "after the signature";
  const std::string_view title = folded.substr(std::min(folded.find_first_not_of("-_= "), folded.size()));
  const bool names_one =
      begins_with_any(title, {"original message", "forwarded message", "begin forwarded message"});
  // After "... wrote:" the quotation is usually marked, and the reply may follow it.
  const bool introduces_one = folded.ends_with("wrote:") && !next.starts_with('>');
  const bool heads_one = in_body && folded.starts_with("from:") && is_mail_header(next);
  return names_one || introduces_one || heads_one ? "part of an earlier message" : "";
}

}  // namespace

std::vector<MailLine> mail_lines(std::string_view bytes) {
  const std::string text = decode_text(bytes);
  std::vector<MailLine> lines;
  int number = 0;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find('\n', start), text.size());
    MailLine line{++number, plain_line(std::string_view(text).substr(start, end - start))};
    if (!line.text.empty()) lines.push_back(std::move(line));
    start = end + 1;
  }

  std::string ended;
  bool in_body = false;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    MailLine& line = lines[i];
    const std::string folded = fold_text(line.text);
    const bool is_quoted = folded.starts_with('>');
    if (ended.empty() && !is_quoted) {
      ended = ends_message(folded, i + 1 < lines.size() ? fold_text(lines[i + 1].text) : "", in_body);
    }
    if (!ended.empty() || is_quoted) {
      line.not_said = ended.empty() ? "quoted" : ended;
    } else if ((!in_body && is_mail_header(folded)) || folded.ends_with("wrote:")) {
      line.not_said = "a mail heading";
    } else {
      in_body = true;
      line.is_comment = begins_with_any(folded, {"#", "//", "```", "~~~"}) || consists_of(folded, "-_=*. ");
      line.text = undecorated(line.text);
    }
  }
  return lines;
}

}  // namespace muster::sheets
