// A step's events as rows of the `events` table or as a delta, and the checksum that covers them.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "engine/event.hpp"
#include "game/store/database.hpp"
#include "game/store/deltas.hpp"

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

/// As a delta if `base` is not 0. No step on the way to this one may have the same base.
void write_events(Database& database, std::int64_t step, const std::vector<Event>& events,
                  StepChecksum& checksum, std::int64_t base = 0);

/// One is for the steps of one path.
class EventReader {
 public:
  explicit EventReader(Database& database);

  std::vector<Event> events_of(std::int64_t step, StepChecksum& checksum);
  /// Only the checksum, for a step of any path.
  void add_to(StepChecksum& checksum, std::int64_t step);

 private:
  Database& database_;
  Statement query_;
  DeltaReader deltas_;
  std::set<std::int64_t> bases_;  ///< each serves once, so the events are at most about twice the file's size
};

}  // namespace muster::games
