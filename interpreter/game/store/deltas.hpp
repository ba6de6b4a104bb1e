// A turn that is played again, after a correction or an undo, mostly comes out as it did before. So its
// events and its position are stored as deltas: each is compressed against an earlier step's, which is its
// base. A large position is also much like the last turn's, and is stored so too. Steps are never deleted.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "game/store/database.hpp"

namespace muster::games {

/// Stored as these numbers.
enum class StepPart : std::uint8_t { events = 0, position = 1 };

struct Delta {
  std::int64_t base = 0;  ///< a step
  std::string data;
};

/// Stores the text as a delta, and gives its data. Nothing if it is better stored whole.
std::optional<std::string> store_delta(Database& database, std::int64_t step, StepPart part,
                                       std::int64_t base, std::string_view base_text, std::string_view text);

class DeltaReader {
 public:
  DeltaReader(Database& database, StepPart part);

  /// Nothing if that part of the step is stored whole.
  std::optional<Delta> find(std::int64_t step);
  /// No text is much more than twice the size of its base's, so a stranger's file cannot expand at will.
  [[nodiscard]] std::string expand(const Delta& delta, std::string_view base_text) const;

 private:
  Database& database_;
  StepPart part_;
  Statement query_;
};

}  // namespace muster::games
