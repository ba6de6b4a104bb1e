// Playing a round of games on several threads. Each game depends on its fixture alone.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "analysis/training/episode.hpp"

namespace muster::learning {

enum class Opponent : std::uint8_t { teacher, random, itself };

struct Fixture {
  Opponent opponent = Opponent::random;
  std::vector<Player> players;
  std::uint64_t seed = 0;
};

/// `fixture` is asked for each game by its index, from any thread. `take` is called for one game at a time,
/// in order, and the round ends early if it gives false.
void play_round(const Engine& prepared, const Features& features, std::uint64_t games, unsigned jobs,
                const std::function<Fixture(std::uint64_t)>& fixture,
                const std::function<bool(Episode)>& take);

}  // namespace muster::learning
