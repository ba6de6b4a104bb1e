#include "support/platform/terminal.hpp"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>

#include "support/platform/files.hpp"

namespace muster::platform {
namespace {

/// What has been read from standard input and not yet taken. C's own buffer would not do: it cannot say
/// whether it is empty, and `fread` asks a terminal again after Ctrl-D.
std::string_view unread_input;

/// False at the end of the input.
bool fill_input() {
  static std::array<char, 1U << 16U> block;
  while (unread_input.empty()) {
    const ssize_t size = ::read(STDIN_FILENO, block.data(), block.size());
    if (size == 0) return false;
    if (size > 0) {
      unread_input = {block.data(), static_cast<std::size_t>(size)};
    } else if (errno != EINTR) {
      throw FileError("read", "standard input", std::strerror(errno));
    }
  }
  return true;
}

std::string_view take_input(std::size_t max_bytes) {
  const std::string_view taken = unread_input.substr(0, max_bytes);
  unread_input.remove_prefix(taken.size());
  return taken;
}

}  // namespace

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) != 0; }

void write(Stream stream, std::string_view bytes) {
  if (stream == Stream::err) (void)std::fflush(stdout);
  if (!bytes.empty())
    (void)std::fwrite(bytes.data(), 1, bytes.size(), stream == Stream::err ? stderr : stdout);
}

bool flush_output() {
  const bool was_taken = std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
  std::clearerr(stdout);
  return was_taken;
}

std::string read_input(std::size_t count) {
  std::string bytes;
  while (bytes.size() < count && fill_input()) bytes += take_input(count - bytes.size());
  return bytes;
}

std::optional<std::string> read_line(std::size_t max_bytes) {
  if (!fill_input()) return std::nullopt;
  std::string line;
  do {
    line += take_input(unread_input.find('\n')).substr(0, max_bytes - line.size());
  } while (take_input(1).empty() && fill_input());
  return line;
}

bool is_input_waiting() {
  pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
  return !unread_input.empty() || (poll(&input, 1, 0) > 0 && (input.revents & POLLIN) != 0);
}

}  // namespace muster::platform
