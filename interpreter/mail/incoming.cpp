#include "mail/incoming.hpp"

#include <fmt/core.h>

#include <utility>

#include "mail/internal/budget.hpp"
#include "mail/internal/contents.hpp"
#include "mail/internal/gmime.hpp"
#include "mail/internal/headers.hpp"
#include "mail/internal/lines.hpp"
#include "mail/internal/mbox.hpp"
#include "mail/internal/structure.hpp"
#include "mail/limits.hpp"
#include "support/text.hpp"

namespace muster::mail {
namespace {

std::string identity_of(const Incoming& message) {
  std::string identity;
  // Each with its length, so that no two lists of fields run together alike.
  const auto add = [&](std::string_view field) { identity += fmt::format("{}:{}\n", field.size(), field); };
  add(message.message_id);
  if (message.message_id.empty()) {
    add(message.from);
    add(message.date ? std::to_string(*message.date) : "");
    add(message.subject);
  }
  add(trimmed(without_escapes(message.body)));
  for (const auto& attachment : message.attachments) add(trimmed(without_escapes(attachment.text)));
  for (const Incoming& inner : message.forwarded) add(inner.identity);
  return identity;
}

/// An attached message may have kept the line that an mbox had before it.
std::string_view without_postmark(std::string_view bytes) {
  bytes = without_lead(bytes);
  if (bytes.starts_with("From ") || bytes.starts_with(">From ")) take_line(bytes);
  return bytes;
}

Incoming read_message(std::string_view bytes, std::size_t depth, Budget& budget) {
  Incoming message;
  try {
    read_headers(bytes, message, budget);
    if (bytes.size() > max_message_bytes) {
      throw Unreadable(fmt::format("it is larger than {} MB; ask for it again without its large attachments",
                                   max_message_bytes / megabyte));
    }
    // A forwarded message is read again at each level.
    if (depth > 0) budget.spend_pieces(bytes.size() / 512);
    Contents contents = read_contents(parse_structure(bytes, budget).get(), depth, budget);
    message.body = std::move(contents.body);
    message.attachments = std::move(contents.attachments);
    message.unread = std::move(contents.unread);
    for (const auto& inner : contents.forwarded) {
      message.forwarded.push_back(read_message(without_postmark(inner.bytes), inner.depth, budget));
    }
  } catch (const Unreadable& fault) {
    message.fault = fault.what();
  }
  message.identity = identity_of(message);
  return message;
}

}  // namespace

std::vector<Incoming> read_messages(std::string_view bytes) {
  if (bytes.size() > max_file_bytes) {
    throw TooMuchMail(fmt::format("the mail is larger than {} MB; save fewer messages in one file",
                                  max_file_bytes / megabyte));
  }
  start_gmime();
  bytes = without_lead(bytes);
  Budget budget;
  std::vector<Incoming> messages;
  if (bytes.starts_with("From ")) {
    for (const std::string_view message : split_mbox(bytes)) {
      budget.begin_message();
      messages.push_back(read_message(unescaped(message), 0, budget));
    }
  } else if (!bytes.empty()) {
    messages.push_back(read_message(bytes, 0, budget));
  }
  return messages;
}

}  // namespace muster::mail
