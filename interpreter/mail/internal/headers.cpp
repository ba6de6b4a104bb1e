#include "mail/internal/headers.hpp"

#include <fmt/core.h>

#include <string>

#include "mail/internal/charset.hpp"
#include "mail/internal/gmime.hpp"
#include "mail/internal/lines.hpp"
#include "mail/limits.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace muster::mail {
namespace {

std::string unfolded_header(std::string_view value) {
  std::string text = convert_to_utf8(value);
  std::erase_if(text, [](char c) { return c == '\r' || c == '\n' || c == '\0'; });
  return text;
}

/// "auto-replied" from "Auto-Replied; owner=x".
std::string keyword_of(const Field& field) {
  return ascii_lower(field.value.substr(0, field.value.find_first_of(" \t\r\n;(")));
}

bool marks_automatic(const Field& field) {
  if (field.is("auto-submitted") || field.is("x-autoreply") || field.is("x-auto-reply") ||
      field.is("x-autorespond") || field.is("x-autoresponder")) {
    const std::string word = keyword_of(field);
    return word != "no" && word != "false";
  }
  if (field.is("precedence") || field.is("x-precedence")) {
    const std::string word = keyword_of(field);
    return word == "auto_reply" || word == "junk";
  }
  if (field.is("content-type")) return keyword_of(field) == "multipart/report";
  return field.is("x-failed-recipients") || (field.is("return-path") && field.value == "<>");
}

struct WantedHeaders {
  std::optional<std::string_view> from, subject, id, date;
  bool has_two_senders = false;
};

std::string_view within_limit(std::optional<std::string_view> value, std::string_view name, Budget& budget) {
  const std::string_view text = value.value_or("");
  if (text.size() > max_header_bytes) {
    throw Unreadable(fmt::format("its {} header has more than {} bytes; ask for the orders in a new message",
                                 name, max_header_bytes));
  }
  budget.spend_header(text);
  return text;
}

}  // namespace

Mailbox sender_in(std::string_view value) {
  start_gmime();
  const Object<InternetAddressList> list(
      internet_address_list_parse(nullptr, unfolded_header(value).c_str()));
  for (int i = 0; list && i < internet_address_list_length(list.get()); ++i) {
    InternetAddress* entry = internet_address_list_get_address(list.get(), i);
    if (!INTERNET_ADDRESS_IS_MAILBOX(entry)) continue;
    // The ASCII form of an international domain, which is the one that can be written to.
    const std::string_view address =
        or_empty(internet_address_mailbox_get_idn_addr(INTERNET_ADDRESS_MAILBOX(entry)));
    if (address.find('@') == std::string_view::npos) continue;
    return {one_line(or_empty(internet_address_get_name(entry))), ascii_lower(one_line(address))};
  }
  return {};
}

std::optional<std::int64_t> date_in(std::string_view value) {
  start_gmime();
  const Handle<GDateTime, g_date_time_unref> date(
      g_mime_utils_header_decode_date(unfolded_header(value).c_str()));
  if (!date) return std::nullopt;
  return g_date_time_to_unix(date.get());
}

void read_headers(std::string_view bytes, Incoming& message, Budget& budget) {
  WantedHeaders wanted;
  bool is_bulk = false;
  bool is_from_list = false;
  while (const auto field = take_field(bytes)) {
    if (field->is("from") && wanted.from && wanted.from != field->value) wanted.has_two_senders = true;
    if (field->is("from") && !wanted.from) wanted.from = field->value;
    if (field->is("subject") && !wanted.subject) wanted.subject = field->value;
    if (field->is("message-id") && !wanted.id) wanted.id = field->value;
    if (field->is("date") && !wanted.date) wanted.date = field->value;
    if (field->is("precedence") && keyword_of(*field) == "bulk") is_bulk = true;
    if (field->is("list-post")) is_from_list = true;
    if (marks_automatic(*field)) message.is_automatic = true;
  }
  // Some discussion lists mark what their members write as bulk.
  if (is_bulk && !is_from_list) message.is_automatic = true;

  const Mailbox sender = sender_in(within_limit(wanted.from, "From", budget));
  if (!wanted.has_two_senders) {
    message.from = sender.address;
    message.from_name = shown_header(sender.name);
  }
  const std::string id = unfolded_header(within_limit(wanted.id, "Message-ID", budget));
  message.message_id = one_line(taken(g_mime_utils_decode_message_id(id.c_str())));
  message.date = date_in(within_limit(wanted.date, "Date", budget));
  const std::string subject = unfolded_header(within_limit(wanted.subject, "Subject", budget));
  message.subject = shown_header(taken(g_mime_utils_header_decode_text(nullptr, subject.c_str())));
  if (wanted.has_two_senders) {
    throw Unreadable("it has two From headers, so its sender is not known; ask for it again");
  }
}

}  // namespace muster::mail
