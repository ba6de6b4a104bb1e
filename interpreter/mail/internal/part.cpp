#include "mail/internal/part.hpp"

#include <fmt/core.h>

#include "mail/internal/charset.hpp"
#include "mail/internal/flowed.hpp"
#include "mail/internal/lines.hpp"
#include "support/text.hpp"

namespace muster::mail {
namespace {

std::string parameter_of(GMimeObject* part, const char* name) {
  return ascii_lower(or_empty(g_mime_object_get_content_type_parameter(part, name)));
}

/// GMime passes over what is not base64, and drops a last group that is not whole.
bool is_whole_base64(std::string_view encoded) {
  std::size_t count = 0;
  for (const char c : encoded) {
    if (g_ascii_isspace(c)) continue;
    if (c == '=' ? count % 4 < 2 : !g_ascii_isalnum(c) && c != '+' && c != '/') return false;
    ++count;
  }
  return count % 4 == 0;
}

bool is_whole_uuencoding(std::string_view encoded) {
  encoded = trimmed(encoded);
  return encoded.starts_with("begin ") && encoded.ends_with("\nend");
}

void check_transfer_encoding(GMimeObject* part, GMimeDataWrapper* content, std::string_view what) {
  const GMimeContentEncoding encoding = g_mime_data_wrapper_get_encoding(content);
  const std::string label = one_line(or_empty(g_mime_object_get_header(part, "Content-Transfer-Encoding")));
  if (encoding == GMIME_CONTENT_ENCODING_DEFAULT && !label.empty()) {
    throw Unreadable(fmt::format("{} has an unknown transfer encoding, '{}'; ask for it again", what,
                                 one_line(label.substr(0, 40))));
  }
  const bool is_base64 = encoding == GMIME_CONTENT_ENCODING_BASE64;
  if (!is_base64 && encoding != GMIME_CONTENT_ENCODING_UUENCODE) return;
  GMimeStream* source = g_mime_data_wrapper_get_stream(content);
  const Object<GMimeStream> encoded(g_mime_stream_mem_new());
  g_mime_stream_reset(source);
  g_mime_stream_write_to_stream(source, encoded.get());
  if (!(is_base64 ? is_whole_base64 : is_whole_uuencoding)(bytes_of(encoded.get()))) {
    throw Unreadable(fmt::format("{} is damaged or cut short (its {} is not whole); ask for it again", what,
                                 is_base64 ? "base64" : "uuencoding"));
  }
}

}  // namespace

std::string type_of(GMimeObject* part) {
  return ascii_lower(
      one_line(taken(g_mime_content_type_get_mime_type(g_mime_object_get_content_type(part)))));
}

std::string file_name_of(GMimeObject* part) {
  return GMIME_IS_PART(part) ? shown_header(or_empty(g_mime_part_get_filename(GMIME_PART(part)))) : "";
}

bool is_marked_attachment(GMimeObject* part) {
  return ascii_lower(or_empty(g_mime_object_get_disposition(part))) == GMIME_DISPOSITION_ATTACHMENT;
}

Role role_of(GMimeObject* part) {
  const std::string type = type_of(part);
  const std::string name = ascii_lower(file_name_of(part));
  if (type.ends_with("pkcs7-mime") || name == "smime.p7m") {
    if (parameter_of(part, "smime-type") != "signed-data") throw_encrypted();
    throw Unreadable("its text is sealed inside an S/MIME signature; ask for it again unsigned");
  }
  if (type == "application/pgp-encrypted" || name.ends_with(".rpmsg")) throw_encrypted();
  if (type == "message/partial") {
    throw Unreadable("it is one piece of a message that was split up; ask for it again in one piece");
  }
  const bool is_file = !name.empty() || is_marked_attachment(part);
  const bool is_untyped = type == "application/octet-stream";
  if (type == "text/plain") return is_file ? Role::text_file : Role::plain_body;
  if (type == "text/html") return is_file ? Role::other : Role::html_body;
  if (type == "text/markdown" || type == "text/x-markdown") return Role::text_file;
  if (is_untyped && (name.ends_with(".txt") || name.ends_with(".md"))) return Role::text_file;
  if (type == "message/rfc822" || type == "message/global" || (is_untyped && name.ends_with(".eml"))) {
    return Role::message;
  }
  if (type.ends_with("pgp-signature") || type.ends_with("pkcs7-signature")) return Role::signature;
  if (type.ends_with("ms-tnef") || name == "winmail.dat") return Role::winmail;
  return type.starts_with("image/") ? Role::image : Role::other;
}

std::string content_of(GMimeObject* part, std::string_view what) {
  GMimeDataWrapper* content = GMIME_IS_PART(part) ? g_mime_part_get_content(GMIME_PART(part)) : nullptr;
  if (!content) return "";
  check_transfer_encoding(part, content, what);
  const Object<GMimeStream> decoded(g_mime_stream_mem_new());
  if (g_mime_data_wrapper_write_to_stream(content, decoded.get()) < 0) {
    throw Unreadable(fmt::format("{} is damaged; ask for it again", what));
  }
  return std::string(bytes_of(decoded.get()));
}

std::string text_of(GMimeObject* part, std::string_view what, Budget& budget) {
  const std::string bytes = content_of(part, what);
  budget.spend_text(bytes.size());
  const std::string charset = parameter_of(part, "charset");
  budget.spend_charset(charset);
  const std::string text = text_in_charset(bytes, charset, what);
  if (text.size() > bytes.size()) budget.spend_text(text.size() - bytes.size());
  const bool is_flowed = type_of(part) == "text/plain" && parameter_of(part, "format") == "flowed";
  return is_flowed ? unflowed(text, parameter_of(part, "delsp") == "yes") : text;
}

void throw_encrypted() { throw Unreadable("it is encrypted; ask for it again without encryption"); }

}  // namespace muster::mail
