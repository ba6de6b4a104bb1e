// How often each total of a roll comes up. The checker's hints, the rulebook and exact odds all count here.
#pragma once

#include <map>
#include <vector>

#include "program/word.hpp"

namespace muster {

/// In how many ways `count` dice show each total, from the lowest, with each way counted as `unit`. `Count`
/// must have room for sides^count * count * sides units.
template <class Count>
std::vector<Count> ways_to_roll(long count, long sides, const Count& unit) {
  // These are the coefficients of P = ((1 - x^s) / (1 - x))^n. Differentiating gives
  // (1 - x)(1 - x^s) P' = n (1 - s x^(s-1) + (s - 1) x^s) P, and so each from three earlier ones.
  // The falling half mirrors the rising one, which alone is free of growing errors in floating point.
  const long highest = count * (sides - 1);
  std::vector<Count> ways(static_cast<std::size_t>(highest) + 1, unit);
  for (long k = 1; k <= highest / 2; ++k) {
    Count sum = (count + k - 1) * ways[k - 1];
    if (k >= sides) sum += (k - sides - count * sides) * ways[k - sides];
    if (k > sides) sum += (highest + sides + 1 - k) * ways[k - sides - 1];
    ways[highest - k] = ways[k] = sum / k;
  }
  return ways;
}

/// The most faces, on all the dice of a roll together, whose ways a double has the range to count.
inline constexpr Word max_counted_faces = 2000;

/// The chance of each total. Empty if the dice have more than `max_counted_faces`.
std::map<Word, double> chances_of_totals(Dice dice);

}  // namespace muster
