// From the bytes of a file to UTF-8. Muster reads three encodings, and iconv converts them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace muster {

enum class Encoding : std::uint8_t { utf8, utf16_little, utf16_big, windows_1252 };

/// Windows-1252 is only a guess, made of whatever is neither UTF-16 nor UTF-8. So such a file is read with a
/// warning, and is never rewritten in another encoding.
Encoding encoding_of(std::string_view bytes);

/// Valid UTF-8. What the encoding has no character for becomes U+FFFD.
std::string convert_to_utf8(std::string_view bytes);

/// Text that was read from `bytes` and has changed only in its ASCII characters, with all others spelt as
/// they were in `bytes`. It is right whatever the file's code page really is. Nothing if others have changed
/// too.
std::optional<std::string> with_original_bytes(std::string_view text, std::string_view bytes);

/// The warning about a file that was read as Windows-1252, and what to do about it.
std::string guessed_encoding_warning(std::string_view file);
constexpr std::string_view save_as_utf8_hint = "Open it in the program that wrote it, and save it as UTF-8.";

}  // namespace muster
