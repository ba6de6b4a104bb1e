// Mail as Muster writes it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace muster::mail {

struct Mailbox {
  std::string name;
  std::string address;
};

struct Outgoing {
  struct Attachment {
    std::string name;
    std::string type;  ///< such as "text/html"; text is taken to be UTF-8
    std::string bytes;
  };

  Mailbox from;
  Mailbox to;
  std::string subject;
  std::string message_id;   ///< without <>
  std::string in_reply_to;  ///< without <>
  std::int64_t date = 0;    ///< Unix time
  std::string body;
  std::vector<Attachment> attachments;
  bool is_draft = false;  ///< a mail program opens it ready to send
};

/// Why this is not one plain address, such as red@example.org; or empty if it is.
std::string address_fault(std::string_view address);

/// The message in 7-bit bytes with CRLF line ends. Throws std::invalid_argument for a bad address.
std::string compose(const Outgoing& message);

}  // namespace muster::mail
