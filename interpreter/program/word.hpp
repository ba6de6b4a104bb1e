// Every run-time value is one untagged 64-bit word; its static Type says how to read it.
//
//   int, bool, enum     the number, 0 or 1, the member's index
//   thing               creation number << 32 | row in the world, so handles sort by creation
//   dice                packed by `pack` below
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

/// (count d sides) * factor + bonus
struct Dice {
  Word count = 0;
  Word sides = 1;
  Word factor = 1;
  Word bonus = 0;

  static constexpr Word max_count = 1000;
  static constexpr Word max_sides = 10'000;
  static constexpr Word max_factor = 10'000;
  static constexpr Word max_bonus = 1'000'000;

  [[nodiscard]] constexpr bool fits() const {
    return count >= 0 && count <= max_count && sides >= 1 && sides <= max_sides && factor >= 1 &&
           factor <= max_factor && bonus >= -max_bonus && bonus <= max_bonus;
  }
  [[nodiscard]] constexpr Word lowest() const { return count * factor + bonus; }
  [[nodiscard]] constexpr Word highest() const { return count * sides * factor + bonus; }
};

constexpr Word pack(Dice dice) {
  return dice.bonus * (Word{1} << 38) + (dice.factor << 24 | dice.sides << 10 | dice.count);
}
constexpr Dice unpack(Word word) {
  return {word & 0x3ff, word >> 10 & 0x3fff, word >> 24 & 0x3fff, word >> 38};
}

}  // namespace muster
