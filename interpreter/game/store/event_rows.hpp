// A step's events as rows of the `events` table, and the checksum that covers them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/event.hpp"
#include "game/store/database.hpp"

namespace muster::games {

/// The checksum of a step, which is begun with its own columns and goes on with each event's.
class StepChecksum {
 public:
  StepChecksum(Word turn, Word side, std::string_view input, std::string_view date) {
    add({turn, side}, {input, date});
  }

  void add(std::initializer_list<Word> numbers, std::initializer_list<std::string_view> texts);
  [[nodiscard]] std::int64_t value() const { return static_cast<std::int64_t>(sum_); }

 private:
  std::uint64_t sum_ = 0;
};

void write_events(Database& database, std::int64_t step, const std::vector<Event>& events,
                  StepChecksum& checksum);

class EventReader {
 public:
  explicit EventReader(Database& database);

  std::vector<Event> events_of(std::int64_t step, StepChecksum& checksum);
  /// Only the checksum.
  void add_to(StepChecksum& checksum, std::int64_t step);

 private:
  Database& database_;
  Statement query_;
};

}  // namespace muster::games
