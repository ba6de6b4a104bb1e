// The project's own random numbers (SplitMix64), fixed so that a seed gives the same game everywhere.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "program/dice.hpp"

namespace muster {

namespace splitmix {
struct Round {
  unsigned shift;
  std::uint64_t factor;
};
inline constexpr std::uint64_t increment = 0x9e3779b97f4a7c15U;
inline constexpr std::array rounds{Round{30, 0xbf58476d1ce4e5b9U}, Round{27, 0x94d049bb133111ebU}};
inline constexpr unsigned last_shift = 31;
}  // namespace splitmix

constexpr std::uint64_t mix(std::uint64_t z) {
  z = (z ^ (z >> splitmix::rounds[0].shift)) * splitmix::rounds[0].factor;
  z = (z ^ (z >> splitmix::rounds[1].shift)) * splitmix::rounds[1].factor;
  return z ^ (z >> splitmix::last_shift);
}

constexpr std::uint64_t mix(std::uint64_t seed, std::string_view text) {
  for (const char byte : text) seed = mix(seed + static_cast<unsigned char>(byte) + 1);
  return seed;
}

/// The seed of game `game`, from 1, of a simulation.
constexpr std::uint64_t seed_of_game(std::uint64_t seed, std::uint64_t game) { return mix(mix(seed) + game); }

struct Generator {
  std::uint64_t state = 0;

  /// 0 to bound - 1, for a bound below 2^32.
  Word below(Word bound) {
    state += splitmix::increment;
    return static_cast<Word>(((mix(state) >> 32U) * static_cast<std::uint64_t>(bound)) >> 32U);
  }

  /// They must be plain.
  Word total_of(const Dice& dice) {
    Word total = dice.count;
    for (Word die = 0; die < dice.count; ++die) total += below(dice.sides);
    return total * dice.factor + dice.bonus;
  }

  void shuffle(std::vector<Word>& items) {
    for (auto i = static_cast<Word>(items.size()); i > 1; --i) std::swap(items[i - 1], items[below(i)]);
  }
};

}  // namespace muster
