// Dice as values and as text. Rules, data files and order sheets all read them here.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "program/word.hpp"

namespace muster {

/// Further dice that are added to a roll, or taken from it.
struct MoreDice {
  Word count = 0;
  Word sides = 1;
  bool is_average = false;
  bool subtracts = false;
};

/// Plain dice are (count d sides) * factor + bonus. All others have a factor of 1 and narrower limits, so
/// that either sort fits in a word.
struct Dice {
  /// How the faces make a result.
  enum class Reading : std::uint8_t { sum, best, worst, hits, low_hits, digits };

  Word count = 0;
  Word sides = 1;
  Word factor = 1;
  Word bonus = 0;
  Reading reading = Reading::sum;
  Word number = 0;  ///< how many are kept, or the face that hits
  bool explodes = false;
  bool is_average = false;  ///< six sides, marked 2, 3, 3, 4, 4 and 5
  std::array<MoreDice, 2> more{};

  static constexpr Word max_count = 1000;
  static constexpr Word max_sides = 10'000;
  static constexpr Word max_factor = 10'000;
  static constexpr Word max_bonus = 1'000'000;
  /// How often one die may be rolled again. Without an end, its odds could never be exact.
  static constexpr int max_explosions = 20;

  [[nodiscard]] bool is_plain() const {
    return reading == Reading::sum && !explodes && !is_average && more.front().count == 0;
  }
  [[nodiscard]] bool fits() const;

  // Of plain dice.
  [[nodiscard]] Word lowest() const { return count * factor + bonus; }
  [[nodiscard]] Word highest() const { return count * sides * factor + bonus; }

  // Of the first `count` dice, without `more` or the bonus.
  /// What is marked on a side, counting from 0.
  [[nodiscard]] Word face(Word side) const { return is_average ? 2 + (side + 1) / 2 : side + 1; }
  [[nodiscard]] Word least_face() const { return face(0); }
  [[nodiscard]] Word greatest_face() const { return face(sides - 1); }
  [[nodiscard]] bool shows(Word marked) const { return marked >= least_face() && marked <= greatest_face(); }
  /// The faces that count, in an order that depends only on what they will come to.
  [[nodiscard]] std::vector<Word> kept(std::vector<Word> faces) const;
  [[nodiscard]] Word result_of(const std::vector<Word>& faces) const;
};

inline constexpr Word first_special_dice = Word{1} << 62;
constexpr bool is_packed_plain(Word word) { return word < first_special_dice; }
constexpr Dice unpack_plain(Word word) {
  return {word & 0x3ff, word >> 10 & 0x3fff, word >> 24 & 0x3fff, word >> 38};
}
/// They must fit.
Word pack(const Dice& dice);
Dice unpack(Word word);

/// What is thrown at one time: the first dice, or one lot of `more`.
struct Handful {
  Dice dice;
  bool subtracts = false;
};
std::vector<Handful> handfuls_of(const Dice& dice);

// Each of these gives nothing if the result is beyond the limits, or makes no sense.
std::optional<Dice> read_as(Dice dice, Dice::Reading reading, Word number);
std::optional<Dice> exploding(Dice dice);
std::optional<Dice> combined(Dice left, Dice right, bool subtracts);
/// What to tell an author who gets nothing from them.
inline constexpr std::string_view special_dice_limits =
    "Dice that are not simply added up are at most 255 of up to 100 sides, plus up to two lots of 15 plain "
    "or average dice, plus or minus 500. For anything else, roll each part and then do the sum.";

/// "2d6", "6+d6", "2D6 x 5 - 1", "2d6 + d4", "2dAv", "best 3 of 4d6", "exploding d6", "8d6 hitting on 5" or
/// "2d6 as tens and units". Nothing if the text is not that, or the dice are beyond their limits.
std::optional<Dice> parse_dice(std::string_view text);

/// Text that `parse_dice` reads back.
std::string dice_text(const Dice& dice);

}  // namespace muster
