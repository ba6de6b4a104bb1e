// Every run-time value is one untagged 64-bit word; its static Type says how to read it.
//
//   int, bool, enum     the number, 0 or 1, the member's index
//   thing               creation number << 32 | row in the world, so handles sort by creation
//   decimal             millionths (decimal.hpp)
//   date                days since 1970 (dates.hpp)
//   dice                packed (dice.hpp)
//   list, record, cost  an index into the arena; a cost has one item for each resource
//   bag, map            likewise, as key, value, key, value... in order of key
//   text                an index into the arena, or ~index into Program::texts
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>

namespace muster {

using Word = std::int64_t;

/// The absent value of every optional type.
inline constexpr Word none = std::numeric_limits<Word>::min();
/// The empty list, bag, map and text.
inline constexpr Word empty = 0;

/// Stands for no index, of any sort. As a plain number it is -1.
struct Absent {
  constexpr operator int() const { return -1; }  // NOLINT(google-explicit-constructor)
};
inline constexpr Absent absent;

constexpr std::uint32_t row_of(Word thing) { return static_cast<std::uint32_t>(thing); }
constexpr Word serial_of(Word thing) { return thing >> 32; }
constexpr Word make_handle(Word serial, std::size_t row) { return (serial << 32) | static_cast<Word>(row); }

}  // namespace muster
