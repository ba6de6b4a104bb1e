// What an umpire is sent: sheets in plain files, saved mail and exported chats.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "mail/incoming.hpp"
#include "service/response.hpp"
#include "support/platform/files.hpp"

namespace muster::service {

/// One file or message.
struct Parcel {
  std::string label;  ///< its file, and its place there if that holds several
  std::string stem;   ///< the name of a file that holds only this, which may be its sender's
  std::string text;
  std::int64_t time = 0;  ///< at which it was sent, as far as that is known
  std::optional<mail::Incoming> message;
  std::string fault;  ///< why it cannot be read
};

/// A message's forwarded messages are not among them.
std::vector<Parcel> parcels_in(const std::string& label, std::string_view bytes, std::int64_t time,
                               Warnings& warnings);
Parcel parcel_of(const std::string& label, mail::Incoming message, std::int64_t time);

/// From a folder, a Maildir or one file. The oldest is first, so that a later sheet replaces an earlier one.
std::vector<Parcel> parcels_at(const platform::Path& inbox, Warnings& warnings);

/// What one person said at one time in a chat.
struct ChatMessage {
  std::string speaker;
  std::size_t first_line = 0;  ///< from 0
  std::size_t end_line = 0;
  std::string digest;  ///< empty if it has no date, and so cannot be told from a later one in the same words
};

/// Empty unless the text opens as a chat does.
std::vector<ChatMessage> chat_messages(const std::string& text);
/// With the other messages' lines made blank, so that the rest keep their numbers.
std::string with_only(const std::string& text, const std::vector<ChatMessage>& kept);

}  // namespace muster::service
