// Small messages, written in a line or two.
#pragma once

#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "mail/incoming.hpp"
#include "tests/support/catch.hpp"

namespace muster::mail {

inline const std::string from_red = "From: red@example.org\nMessage-ID: <1@example.org>\n";
inline const std::string postmark = "From red@example.org Mon Jan  5 09:30:00 2026\n";

inline std::string sample(const std::string& name) {
  std::ostringstream bytes;
  bytes << std::ifstream(MUSTER_SOURCE_DIR "/tests/unit/mail/samples/" + name + ".eml", std::ios::binary)
               .rdbuf();
  return bytes.str();
}

inline Incoming only_message(const std::string& bytes) {
  const auto messages = read_messages(bytes);
  REQUIRE(messages.size() == 1);
  return messages[0];
}

/// `type` may go on with further headers.
inline std::string part(const std::string& type, const std::string& content) {
  return "Content-Type: " + type + "\n\n" + content;
}

inline std::string multipart(const std::string& subtype, const std::vector<std::string>& parts) {
  static int count = 0;
  const std::string boundary = "b" + std::to_string(++count) + "b";
  std::string content;
  for (const std::string& inner : parts) content += "--" + boundary + "\n" + inner + "\n";
  return part("multipart/" + subtype + "; boundary=" + boundary, content + "--" + boundary + "--\n");
}

inline Incoming read_part(const std::string& bytes) {
  const Incoming message = only_message(from_red + bytes);
  CAPTURE(message.fault);
  CHECK(message.fault.empty());
  return message;
}

inline std::string fault_of(const std::string& bytes) {
  const Incoming message = only_message(from_red + bytes);
  CHECK(message.from == "red@example.org");
  CHECK(message.body.empty());
  return message.fault;
}

inline std::string repeated(const std::string& text, std::size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

inline std::string with_crlf(const std::string& text) {
  std::string result;
  for (const char c : text) result += c == '\n' ? "\r\n" : std::string(1, c);
  return result;
}

}  // namespace muster::mail
