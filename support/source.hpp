// Source texts and positions in them. Every later stage points back here with a Span.
#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>

namespace muster {

/// Bytes [begin, end) of one file. File 0 is "nowhere".
struct Span {
  std::uint32_t file = 0;
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  bool operator==(const Span&) const = default;
};

/// Both count from 1; the column counts characters, not bytes.
struct Position {
  int line = 0;
  int column = 0;
};

struct SourceFile {
  std::string path;  ///< as shown in messages
  std::string text;  ///< UTF-8 with \n line ends
};

/// Owns the text of every file of a campaign. References stay valid as files are added.
class Sources {
 public:
  Sources() : files_(1) {}

  std::uint32_t add(std::string path, std::string text);
  [[nodiscard]] const SourceFile& file(std::uint32_t index) const { return files_.at(index); }
  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(files_.size()); }

  [[nodiscard]] std::string_view text(Span span) const;
  [[nodiscard]] Position position(Span span) const;
  /// "campaign.rules:12:3"
  [[nodiscard]] std::string where(Span span) const;

 private:
  std::deque<SourceFile> files_;
};

}  // namespace muster
