// The project's own random numbers (SplitMix64), fixed so that a seed gives the same game everywhere.
#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "program/word.hpp"

namespace muster {

constexpr std::uint64_t mix(std::uint64_t z) {
  z = (z ^ (z >> 30U)) * 0xbf58476d1ce4e5b9U;
  z = (z ^ (z >> 27U)) * 0x94d049bb133111ebU;
  return z ^ (z >> 31U);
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
    state += 0x9e3779b97f4a7c15U;
    return static_cast<Word>(((mix(state) >> 32U) * static_cast<std::uint64_t>(bound)) >> 32U);
  }

  void shuffle(std::vector<Word>& items) {
    for (auto i = static_cast<Word>(items.size()); i > 1; --i) std::swap(items[i - 1], items[below(i)]);
  }
};

}  // namespace muster
