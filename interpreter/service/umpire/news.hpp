// Events and inputs as one reader may know them. Only the umpire learns who else heard a thing, or an input's
// number, which would tell a side how much the others have sent.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace muster::service {

/// The story leaves out the book-keeping: the starts of phases, secret rolls, payments, changed fields and
/// prompts.
enum class Detail : std::uint8_t { story, everything };

struct NewsItem {
  int turn = 0;  ///< 0 in the setup
  std::string date;
  std::string phase;
  std::string heading;  ///< "DATE: PHASE", or "Setup"
  std::string type;     ///< as docs/commands.md lists them
  std::string text;
  std::string rule;
  std::vector<std::string> audience;  ///< sides, "everyone" or "umpire"; empty for any reader but the umpire
  std::string audience_label;         ///< "[Red, Blue] ", for the umpire, unless everyone was told

  [[nodiscard]] bool starts_phase() const { return type == "phase"; }
  [[nodiscard]] bool is_refusal() const { return type == "refusal"; }
};

using News = std::vector<NewsItem>;

struct InputRecord {
  std::optional<int> number;
  int turn = 0;
  std::string date;
  std::string side;     ///< or "umpire"
  std::string written;  ///< whole, as a transcript has it
  std::string text;     ///< as a correction replaces it
  bool is_amendment = false;
};

using InputRecords = std::vector<InputRecord>;

}  // namespace muster::service
