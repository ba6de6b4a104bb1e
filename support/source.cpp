#include "support/source.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace muster {

std::uint32_t Sources::add(std::string path, std::string text) {
  files_.push_back({std::move(path), std::move(text)});
  return size() - 1;
}

std::string_view Sources::text(Span span) const {
  const std::string_view whole = file(span.file).text;
  if (span.begin >= whole.size() || span.end <= span.begin) return {};
  return whole.substr(span.begin, span.end - span.begin);
}

Position Sources::position(Span span) const {
  if (span.file == 0) return {};
  const std::string_view before = text({span.file, 0, span.begin});
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  const auto starts_character = [](char byte) { return (byte & 0xC0) != 0x80; };
  return {1 + static_cast<int>(std::count(before.begin(), before.end(), '\n')),
          1 + static_cast<int>(std::count_if(line.begin(), line.end(), starts_character))};
}

std::string Sources::where(Span span) const {
  if (span.file == 0) return {};
  const Position at = position(span);
  return fmt::format("{}:{}:{}", file(span.file).path, at.line, at.column);
}

}  // namespace muster
