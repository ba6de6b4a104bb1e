#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <string_view>

#include "mail/outgoing.hpp"
#include "support/text.hpp"

namespace muster::mail {
namespace {

constexpr std::size_t longest_address = 254;

bool is_letter_or_digit(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
}

/// Why the text is not words of letters, digits and these marks, with single dots between them.
std::string dotted_words_fault(std::string_view text, std::string_view marks) {
  for (const std::string_view word : split(text, ".")) {
    if (word.empty()) return "an address cannot have a dot at either end, beside its @ or beside another dot";
    for (const char c : word) {
      if (!is_letter_or_digit(c) && marks.find(c) == std::string_view::npos) {
        return fmt::format("an address cannot have '{}' there; write only one, as in red@example.org", c);
      }
    }
  }
  return "";
}

}  // namespace

std::string address_fault(std::string_view address) {
  if (address.empty()) return "the address is empty";
  if (address.size() > longest_address) {
    return fmt::format("an address has at most {} characters", longest_address);
  }
  for (const unsigned char byte : address) {
    if (byte == ' ') return "an address cannot have a space; write only one, as in red@example.org";
    if (byte < ' ' || byte == 0x7F) return "an address cannot have a control character";
    if (byte > 0x7F) return "an address must be in ASCII; write an accented domain in its xn-- form";
  }
  const std::size_t at = address.find('@');
  if (std::count(address.begin(), address.end(), '@') != 1 || at == 0 || at + 1 == address.size()) {
    return "an address is a name, one @ and a domain, as in red@example.org";
  }
  // A reader would decode it as an encoded word, and see some other address.
  if (address.find("=?") != std::string_view::npos) return "an address cannot have '=?' in it";
  const std::string fault = dotted_words_fault(address.substr(0, at), "!#$%&'*+-/=?^_`{|}~");
  return fault.empty() ? dotted_words_fault(address.substr(at + 1), "-") : fault;
}

}  // namespace muster::mail
