// The three standard streams, as bytes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace muster::platform {

enum class Stream : std::uint8_t { in, out, err };

bool is_terminal(Stream stream);

/// Standard output is buffered, but stays in order with standard error.
void write(Stream stream, std::string_view bytes);
/// False if standard output has refused anything since the last call, as on a full disk.
[[nodiscard]] bool flush_output();

// These read standard input. On a terminal, one Ctrl-D ends one read, and the next read goes on.
/// `count` bytes, or fewer if the input ends.
std::string read_input(std::size_t count);
/// Without its line end, and cut at `max_bytes`. Nothing at the end of the input.
std::optional<std::string> read_line(std::size_t max_bytes);
/// Whether a read would return at once.
bool is_input_waiting();

}  // namespace muster::platform
