// Playing a round of games on several threads. Each game depends on its fixture alone.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "analysis/training/episode.hpp"

namespace muster::learning {

enum class Opponent : std::uint8_t { teacher, random, itself };

struct Fixture {
  Opponent opponent = Opponent::random;
  std::vector<Player> players;
  std::uint64_t seed = 0;
};

/// Gives the games that were played, which are the first. `after_game` is called from one thread at a time,
/// and no more are begun once it gives false.
std::vector<Episode> play_round(const Engine& prepared, const Features& features,
                                std::span<const Fixture> fixtures, unsigned jobs,
                                const std::function<bool()>& after_game);

}  // namespace muster::learning
