#include "program/distribution.hpp"

#include <numeric>

namespace muster {

std::map<Word, double> chances_of_totals(Dice dice) {
  if (dice.count * dice.sides > max_counted_faces) return {};
  // 666d3 falls in 2^1056 ways, which a double can hold only in small units.
  constexpr double unit = 0x1p-500;
  const std::vector<double> ways =
      ways_to_roll(static_cast<long>(dice.count), static_cast<long>(dice.sides), unit);
  const double all = std::accumulate(ways.begin(), ways.end(), 0.0);
  std::map<Word, double> chances;
  for (Word i = 0; i < std::ssize(ways); ++i) chances[dice.lowest() + i * dice.factor] = ways[i] / all;
  return chances;
}

}  // namespace muster
