#include "mail/internal/charset.hpp"

#include <fmt/core.h>

#include "mail/internal/budget.hpp"
#include "mail/internal/gmime.hpp"
#include "mail/internal/lines.hpp"
#include "mail/limits.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace muster::mail {
namespace {

/// What iconv calls the charset; or empty for what is no name, such as "utf-8//IGNORE".
std::string iconv_name(const std::string& label, std::string_view bytes) {
  constexpr std::size_t longest = 40;  // RFC 2978
  if (label.size() > longest ||
      label.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_.:") != label.npos) {
    return "";
  }
  // Without a byte-order mark, iconv would use this machine's order.
  if (label == "utf-16") return encoding_of(bytes) == Encoding::utf16_little ? "UTF-16LE" : "UTF-16BE";
  // Mail programs put these labels on Windows' larger sets.
  if (label == "iso-8859-1" || label == "latin1") return "CP1252";
  if (label == "ks_c_5601-1987") return "CP949";
  // The suffix only tells of the direction of writing.
  if (label == "iso-8859-8-i") return "ISO-8859-8";
  return g_mime_charset_iconv_name(label.c_str());
}

/// GMime's own filter would skip the bytes that it cannot convert, and say nothing.
std::string converted_strictly(std::string_view bytes, const std::string& label, std::string_view what) {
  const std::string name = iconv_name(label, bytes);
  GError* raised = nullptr;
  gsize size = 0;
  const Handle<char, g_free> text(name.empty()
                                      ? nullptr
                                      : g_convert(bytes.empty() ? "" : bytes.data(), std::ssize(bytes),
                                                  "UTF-8", name.c_str(), nullptr, &size, &raised));
  const Handle<GError, g_error_free> error(raised);
  if (name.empty() || g_error_matches(raised, G_CONVERT_ERROR, G_CONVERT_ERROR_NO_CONVERSION)) {
    throw Unreadable(fmt::format("{} is in an unknown character set, '{}'; ask for it again in UTF-8", what,
                                 one_line(label.substr(0, 40))));
  }
  // This refuses NUL too, which is how UTF-16 shows under another label.
  if (!text || !g_utf8_validate(text.get(), static_cast<gssize>(size), nullptr)) {
    throw Unreadable(
        fmt::format("{} is labelled {} but has bytes that are not; ask for it again in UTF-8", what, label));
  }
  return {text.get(), size};
}

/// Composing a letter takes time by the square of its accents.
void check_accents(std::string_view text, std::string_view what) {
  std::size_t run = 0;
  for (const char32_t code : to_code_points(text)) {
    if (code == 0xFEFF) continue;  // decode_text() drops it first
    run = code >= 0x300 && g_unichar_ismark(code) ? run + 1 : 0;
    if (run > max_accents) {
      throw Unreadable(
          fmt::format("{} has more than {} accents on one letter; ask for it again", what, max_accents));
    }
  }
}

}  // namespace

std::string text_in_charset(std::string_view bytes, std::string_view charset, std::string_view what) {
  const std::string label = ascii_lower(trimmed(charset));
  const bool is_stated = !label.empty() && label != "us-ascii" && label != "ascii";
  std::string text = is_stated ? converted_strictly(bytes, label, what) : convert_to_utf8(bytes);
  std::erase(text, '\0');  // or it might be taken for UTF-16 again
  check_accents(text, what);
  return decode_text(text);
}

std::string shown_header(std::string_view decoded) {
  return one_line(text_in_charset(one_line(decoded), "", "a header"));
}

}  // namespace muster::mail
