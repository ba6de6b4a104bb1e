// The arithmetic of a learning bot. It is all in whole numbers, so that a game replays on any machine.
#pragma once

#include <algorithm>
#include <bit>
#include <functional>
#include <span>
#include <vector>

#include "engine/world/generator.hpp"
#include "program/learning/policy.hpp"

namespace muster::learning {

/// A feature that is not zero.
struct Term {
  int feature;
  int value;
};
using Terms = std::vector<Term>;

inline void add_term(Terms& terms, int feature, int value) {
  if (value != 0) terms.push_back({feature, value});
}
constexpr int truth(bool holds) { return holds ? feature_one : 0; }

/// Larger numbers are taken as this, so that no sum overflows.
inline constexpr Word largest_noticed = Word{1} << 32;

/// About half of log2(1 + number), with its sign. Campaigns count in anything from ones to thousands.
constexpr int magnitude(Word number) {
  constexpr int per_doubling = feature_one / 2;
  const Word size = 1 + std::min(number < 0 ? -number : number, largest_noticed);
  const int doublings = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(size))) - 1;
  const int result = (doublings - 1) * per_doubling + static_cast<int>(size * per_doubling >> doublings);
  return number < 0 ? -result : result;
}

/// The sum of the features' weights, in the points of `doubling`.
inline Word weight_of(const Policy& policy, std::span<const Term> terms) {
  Word sum = 0;
  for (const Term& term : terms) sum += Word{policy.weights[term.feature]} * term.value;
  return sum / feature_one;
}

inline constexpr Word best_odds = Word{1} << 18;

/// The odds of a choice that is so many points behind the best.
constexpr Word odds_behind(Word points) {
  if (points >= doubling * static_cast<Word>(std::bit_width(std::uint64_t{best_odds}))) return 0;
  // The parabola through 1, the root of a half and a half is within 0.3% of the true curve.
  constexpr Word unit = 10'000;
  const Word part = points % doubling;
  const Word fraction = unit - 6716 * part / doubling + 1716 * part * part / (Word{doubling} * doubling);
  return (best_odds * fraction / unit) >> (points / doubling);
}

/// An index, with a chance in proportion to its entry's odds. `total` is their sum, from 1 to 2^32.
template <class Entries, class Odds>
std::size_t draw_by_odds(Generator& generator, const Entries& entries, Word total, Odds odds) {
  std::size_t index = 0;
  for (Word left = generator.below(total); (left -= std::invoke(odds, entries[index])) >= 0;) ++index;
  return index;
}

}  // namespace muster::learning
