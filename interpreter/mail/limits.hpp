// How much mail is read. Mail may be a stranger's, so these bound both time and memory.
#pragma once

#include <cstddef>

namespace muster::mail {

constexpr std::size_t megabyte = std::size_t{1024} * 1024;

/// How much of a file is_mail() looks at.
constexpr std::size_t sample_bytes = std::size_t{64} * 1024;

// A file past one of these throws TooMuchMail. A piece is a header, a parameter, a MIME boundary, an HTML
// tag or the like: what costs far more to read than its bytes do.
constexpr std::size_t max_file_bytes = 100 * megabyte;
constexpr std::size_t max_messages = 10'000;
constexpr std::size_t max_file_text = 20 * megabyte;
constexpr std::size_t max_file_pieces = 2'000'000;

// A message past one of these has a fault. Those that it forwards count as part of it.
constexpr std::size_t max_message_bytes = 25 * megabyte;
constexpr std::size_t max_message_text = megabyte;  ///< of its body and text attachments, with any HTML tags
constexpr std::size_t max_message_pieces = 100'000;
constexpr std::size_t max_parts = 200;
constexpr std::size_t max_nesting = 20;
constexpr std::size_t max_header_bytes = 4096;  ///< of a header that is read, such as From or Content-Type
constexpr std::size_t max_html_depth = 256;
constexpr std::size_t max_html_names = 500;  ///< different names of tags and attributes
constexpr std::size_t max_accents = 30;      ///< on one letter

/// compose() cuts a longer name or subject to this many characters.
constexpr std::size_t max_written_header = 300;

}  // namespace muster::mail
