#include "mail/outgoing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "mail/internal/gmime.hpp"
#include "mail/internal/header_writing.hpp"
#include "mail/internal/lines.hpp"
#include "support/text.hpp"

namespace muster::mail {
namespace {

std::string date_header(std::int64_t time) {
  constexpr std::int64_t end_of_9999 = 253'402'300'799;
  const Handle<GDateTime, g_date_time_unref> date(
      g_date_time_new_from_unix_utc(std::clamp<std::int64_t>(time, 0, end_of_9999)));
  return fmt::format("Date: {}\r\n", taken(g_mime_utils_header_format_date(date.get())));
}

/// A type that has parts of its own cannot be sent as base64.
bool is_type_of_file(std::string_view type) {
  const auto halves = split(type, "/");
  return type.size() <= 100 &&
         type.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789+-./") == type.npos &&
         halves.size() == 2 && !halves[0].empty() && !halves[1].empty() && halves[0] != "multipart" &&
         halves[0] != "message";
}

Object<GMimeObject> new_part(std::string_view type, std::string_view bytes, GMimeContentEncoding encoding) {
  const auto halves = split(type, "/");
  GMimePart* part = g_mime_part_new_with_type(std::string(halves[0]).c_str(), std::string(halves[1]).c_str());
  Object<GMimeObject> owner(GMIME_OBJECT(part));
  if (halves[0] == "text") g_mime_object_set_content_type_parameter(owner.get(), "charset", "utf-8");
  const Object<GMimeDataWrapper> content(
      g_mime_data_wrapper_new_with_stream(stream_of(bytes).get(), GMIME_CONTENT_ENCODING_DEFAULT));
  g_mime_part_set_content(part, content.get());
  g_mime_part_set_content_encoding(part, encoding);
  return owner;
}

Object<GMimeObject> body_part(std::string_view body) {
  std::string text;
  while (!body.empty()) text.append(take_line(body)).append("\n");
  std::replace(text.begin(), text.end(), '\r', '\n');
  std::erase(text, '\0');
  return new_part("text/plain", to_utf8(to_code_points(text)), GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE);
}

Object<GMimeObject> attachment_part(const Outgoing::Attachment& attachment) {
  const std::string type = ascii_lower(attachment.type);
  auto part = new_part(is_type_of_file(type) ? type : "application/octet-stream", attachment.bytes,
                       GMIME_CONTENT_ENCODING_BASE64);
  g_mime_object_set_disposition(part.get(), GMIME_DISPOSITION_ATTACHMENT);
  g_mime_object_set_content_disposition_parameter(part.get(), "filename",
                                                  safe_file_name(attachment.name).c_str());
  GMimeParamList* parameters =
      g_mime_content_disposition_get_parameters(g_mime_object_get_content_disposition(part.get()));
  g_mime_param_set_charset(g_mime_param_list_get_parameter(parameters, "filename"), "utf-8");
  return part;
}

Object<GMimeObject> all_parts(const Outgoing& message) {
  if (message.attachments.empty()) return body_part(message.body);
  GMimeMultipart* mixed = g_mime_multipart_new_with_subtype("mixed");
  Object<GMimeObject> owner(GMIME_OBJECT(mixed));
  // Neither quoted-printable nor base64 can hold "=_", so this need not be random.
  g_mime_multipart_set_boundary(mixed, "=_muster");
  g_mime_multipart_add(mixed, body_part(message.body).get());
  for (const auto& attachment : message.attachments)
    g_mime_multipart_add(mixed, attachment_part(attachment).get());
  return owner;
}

std::string written_with_crlf(GMimeObject* part) {
  const Handle<GMimeFormatOptions, g_mime_format_options_free> options(g_mime_format_options_new());
  g_mime_format_options_set_newline_format(options.get(), GMIME_NEWLINE_FORMAT_DOS);
  return taken(g_mime_object_to_string(part, options.get()));
}

}  // namespace

std::string compose(const Outgoing& message) {
  for (const Mailbox* mailbox : {&message.from, &message.to}) {
    if (const std::string fault = address_fault(mailbox->address); !fault.empty()) {
      throw std::invalid_argument(fmt::format("cannot use '{}': {}", one_line(mailbox->address), fault));
    }
  }
  start_gmime();
  std::string bytes = date_header(message.date) + mailbox_header("From", message.from) +
                      mailbox_header("To", message.to) + text_header("Subject", message.subject) +
                      id_header("Message-ID", safe_id(message.message_id));
  // An id that had to be changed would name no message.
  if (safe_id(message.in_reply_to) == message.in_reply_to) {
    bytes += id_header("In-Reply-To", message.in_reply_to) + id_header("References", message.in_reply_to);
  }
  bytes += "Auto-Submitted: auto-generated\r\n";
  if (message.is_draft) bytes += "X-Unsent: 1\r\n";
  return bytes + "MIME-Version: 1.0\r\n" + written_with_crlf(all_parts(message).get());
}

}  // namespace muster::mail
