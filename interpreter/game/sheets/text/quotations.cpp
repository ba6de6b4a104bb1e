#include "game/sheets/text/quotations.hpp"

#include <algorithm>

#include "game/sheets/text/marks.hpp"
#include "support/text.hpp"

namespace muster::sheets {
namespace {

constexpr auto not_found = std::string_view::npos;

bool begins_with_any(std::string_view text, std::initializer_list<std::string_view> starts) {
  return std::ranges::any_of(starts, [&](std::string_view start) { return text.starts_with(start); });
}

bool is_english_header(std::string_view folded) {
  return begins_with_any(folded, {"from:", "to:", "cc:", "date:", "sent:", "subject:", "reply-to:"});
}

/// "Von: ...", "*From:* ..." or "De : ...".
bool is_labelled(std::string_view line) {
  constexpr std::size_t longest_label = 30;
  const std::size_t start = line.find_first_not_of("*_ ");
  const std::size_t colon = line.find(':');
  if (colon > longest_label || start >= colon) return false;
  const std::string_view label = line.substr(start, colon - start);
  return (label[0] < 'a' || label[0] > 'z') && label.find_first_of("0123456789#") == not_found &&
         std::ranges::count(label, ' ') < 3;
}

/// Several labelled lines that have an address or a date among them.
bool begins_header_block(std::span<const TextLine> lines) {
  constexpr std::size_t most_lines = 8;
  if (!is_labelled(lines.front().said)) return false;
  int labels = 0;
  bool address = false;
  bool date = false;
  for (const TextLine& line : lines.first(std::min(lines.size(), most_lines))) {
    const bool is_label = is_labelled(line.said);
    // A long heading is folded.
    if (!is_label && (line.follows_gap || !has_address(line.said))) break;
    // The sender comes first, and the first two say who or when.
    if (labels == 2 && !address && !date) break;
    if (labels == 1 && is_label && line.follows_gap && !address && !has_date(line.said)) break;
    labels += is_label ? 1 : 0;
    address = address || has_address(line.said);
    date = date || (has_date(line.said) && (has_time(line.said) || labels > 1));
  }
  return (labels >= 2 && address && date) || (labels >= 3 && (address || date));
}

/// It ends as "... wrote:" or "---- ... ----" does.
bool ends_like_attribution(std::string_view line) {
  line = line.substr(0, line.find_last_not_of("*_ ") + 1);
  return line.ends_with(':') || line.ends_with("--") || line.ends_with('>');
}

/// "Le 4 déc. 2026 à 18:00, Ann <ann@example.org> a écrit :", which may be folded once. Gives its lines.
std::size_t attribution_length(std::span<const TextLine> lines) {
  const auto is_one = [](std::string_view text) {
    const bool has_when = has_date(text) || has_time(text);
    return has_address(text) && has_when &&
           (ends_like_attribution(text) || (has_date(text) && has_time(text)));
  };
  const std::string& first = lines.front().said;
  if (lines.size() > 1 && !lines[1].follows_gap && !first.ends_with(':') &&
      (has_date(first) || has_time(first)) && ends_like_attribution(lines[1].said) &&
      !is_one(lines[1].said) && is_one(first + lines[1].said))
    return 2;
  return is_one(first) ? 1 : 0;
}

bool is_signature(std::string_view folded) {
  // "Sent from my office, so I can add one more:" is none.
  const bool is_short = std::ranges::count(folded, ' ') < 9 && !folded.ends_with(':');
  return folded == "--" || (is_short && begins_with_any(folded, {"sent from my ", "get outlook for "}));
}

struct QuoteTag {
  std::size_t begin = not_found;
  std::size_t end = not_found;
  bool closes = false;
};

QuoteTag next_quote_tag(std::string_view line, std::size_t from) {
  for (std::size_t at = line.find_first_of("[<", from); at != not_found;
       at = line.find_first_of("[<", at + 1)) {
    const bool closes = line.substr(at + 1).starts_with('/');
    const std::string name = lower_case(line.substr(at + (closes ? 2 : 1), 11));
    if (!begins_with_any(name, {"quote]", "quote=", "quote ", "quote:", "blockquote>", "blockquote "}))
      continue;
    const std::size_t end = line.find(line[at] == '[' ? ']' : '>', at);
    return {at, end == not_found ? line.size() : end + 1, closes};
  }
  return {};
}

}  // namespace

Boundary boundary_at(std::span<const TextLine> lines, bool in_body) {
  const std::string& line = lines.front().said;
  const std::string folded = fold_text(line);
  if (is_signature(folded)) return Boundary::signature;
  const std::string_view title =
      std::string_view(folded).substr(std::min(folded.find_first_not_of("-_= "), folded.size()));
  if (begins_with_any(title, {"original message", "forwarded message", "begin forwarded message"}))
    return Boundary::earlier_message;
  if (!in_body && (is_english_header(folded) || (is_labelled(line) && (has_address(line) || has_time(line)))))
    return Boundary::heading;

  // After "... wrote:" the quotation is usually marked, and the reply may follow it.
  if (const std::size_t length = folded.ends_with("wrote:") ? 1 : attribution_length(lines); length > 0) {
    const bool is_marked = length < lines.size() && lines[length].said.starts_with('>');
    return is_marked ? Boundary::heading : Boundary::earlier_message;
  }
  const std::string next = lines.size() > 1 ? fold_text(lines[1].said) : "";
  if (in_body && ((folded.starts_with("from:") && is_english_header(next)) || begins_header_block(lines)))
    return Boundary::earlier_message;
  const bool has_mark = has_address(line) || has_date(line) || has_time(line);
  const bool is_ruled = line.starts_with("--") && line.ends_with("--") && !title.empty();
  if (next.starts_with('>'))
    return has_mark && ends_like_attribution(line) ? Boundary::heading : Boundary::plain;
  return (has_mark && ends_like_attribution(line)) ||
                 (is_ruled && in_body && is_labelled(lines.size() > 1 ? lines[1].said : ""))
             ? Boundary::unsure
             : Boundary::plain;
}

int quote_tags_in(std::string_view line) {
  int opened = 0;
  for (QuoteTag tag = next_quote_tag(line, 0); tag.begin != not_found; tag = next_quote_tag(line, tag.end))
    opened += tag.closes ? -1 : 1;
  return opened;
}

std::string outside_quote_tags(std::string_view line, int depth) {
  std::string outside;
  for (std::size_t at = 0; at < line.size();) {
    const QuoteTag tag = next_quote_tag(line, at);
    if (depth <= 0) outside.append(line.substr(at, tag.begin - at)) += ' ';
    depth += tag.closes ? -1 : 1;
    at = tag.end;
  }
  return std::string(trimmed(outside));
}

}  // namespace muster::sheets
