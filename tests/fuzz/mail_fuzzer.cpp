// Any bytes as a file of mail, as HTML, and as every text that goes into a header.
#include <string>
#include <string_view>

#include "mail/incoming.hpp"
#include "mail/outgoing.hpp"
#include "mail/smtp.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace {

using namespace muster;

void insist_utf8(const std::string& text) { insist(text == to_utf8(to_code_points(text)), "text is UTF-8"); }

void insist_line(const std::string& text) {
  insist_safe(text);
  insist(text.find('\n') == std::string::npos, "a header, name or fault is one line");
}

void check_incoming(const mail::Incoming& message) {
  for (const auto& line :
       {message.message_id, message.from, message.from_name, message.subject, message.fault})
    insist_line(line);
  insist_utf8(message.identity);
  insist_utf8(message.body);
  insist(message.body.find('\r') == std::string::npos, "lines end with LF");
  insist(message.fault.empty() || message.body.empty(), "a message with a fault has no text");
  for (const auto& attachment : message.attachments) {
    insist_line(attachment.name);
    insist_utf8(attachment.text);
  }
  for (const auto& name : message.unread) insist_line(name);
  for (const auto& inner : message.forwarded) check_incoming(inner);
}

std::string header_names(std::string_view bytes) {
  std::string names;
  bool in_headers = true;
  for (const std::string_view line : split(bytes.substr(0, bytes.size() - 1), "\n")) {
    insist(line.ends_with('\r') && line.size() < 998, "a line is short, and ends with CRLF");
    for (const char c : line.substr(0, line.size() - 1))
      insist(c == '\t' || (c >= ' ' && c <= '~'), "mail is 7-bit text");
    if (line == "\r") in_headers = false;
    if (in_headers && line[0] != ' ' && line[0] != '\t')
      names.append(line.substr(0, line.find(':'))).append(" ");
  }
  return names;
}

void check_composing(const std::string& text) {
  const std::string bytes = mail::compose({.from = {text, "umpire@example.org"},
                                           .to = {text, "red@example.org"},
                                           .subject = text,
                                           .message_id = "1" + text,
                                           .body = text,
                                           .attachments = {{text, text, "x"}}});
  insist(header_names(bytes) == "Date From To Subject Message-ID Auto-Submitted MIME-Version Content-Type ",
         "no text adds or hides a header");
  const auto read = mail::read_messages(bytes);
  insist(read.size() == 1 && read[0].from == "umpire@example.org", "no name changes the sender");
  if (read[0].fault.empty())
    insist(read[0].from_name == read[0].subject, "a name reads back as a subject does");
}

}  // namespace

MUSTER_FUZZER(text) {
  const std::string bytes(text);
  mail::is_mail(text);
  for (const auto& message : mail::read_messages(text)) check_incoming(message);
  check_incoming(mail::read_messages("Content-Type: text/html\n\n" + bytes).at(0));
  check_composing(bytes);
  insist_line(mail::address_fault(text));
  insist_line(mail::server_fault(text));
}
