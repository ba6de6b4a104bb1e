// Reading and writing the files that a user names: sheets, rules, transcripts and every command's output.
// None of these functions will read or replace a game's file. They throw platform::FileError.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "support/platform/files.hpp"

namespace muster {

/// Far above the longest transcript, and small enough that an endless input is refused at once.
constexpr std::size_t max_input_bytes = std::size_t{64} << 20U;

/// Its bytes. `max_bytes` is a whole number of megabytes.
std::string read_user_file(const platform::Path& path, std::size_t max_bytes = max_input_bytes);
/// All of it, likewise.
std::string read_standard_input();

/// Throws if it is a symbolic link. A campaign's folder may hold one that leads anywhere.
void refuse_link(const platform::Path& path);
/// Throws if output may not go there: it is a link, a folder or a game's file. Every write checks this; call
/// it first so as to fail before long work, or before the first file of several.
void check_output_path(const platform::Path& path);

/// Output that is written piece by piece. Its folder is made if need be. A file is replaced at `publish`,
/// whole or not at all; a device or a pipe is written as it is.
class OutputFile {
 public:
  explicit OutputFile(const platform::Path& path, platform::Readers readers = platform::Readers::usual);

  void write(std::string_view bytes);
  /// Puts what has been written under the name. More may follow, for a file that is watched as it grows.
  void publish();

 private:
  void flush();

  std::optional<platform::Draft> draft_;
  std::optional<platform::Device> device_;
  std::string unwritten_;
};

/// An OutputFile in one piece.
void write_user_file(const platform::Path& path, std::string_view bytes,
                     platform::Readers readers = platform::Readers::usual);

/// Throws if text that was read from these bytes may not be written back, because their encoding was a guess.
void refuse_to_rewrite_guess(const platform::Path& path, std::string_view bytes);

}  // namespace muster
