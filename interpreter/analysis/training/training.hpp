// Training a bot. Games are played in rounds, each by one policy and on any threads, and are learnt from in
// their order. So a number of games and a seed always give the same weights.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "analysis/training/episode.hpp"

namespace muster::learning {

/// How many seats pupils hold.
std::size_t seats_of(const Engine& prepared);

struct Course {
  /// Compiled for training and not started, with pupils in the seats that are played.
  const Engine* prepared = nullptr;
  std::optional<SeatHolder> teacher;  ///< a hand-written bot, to imitate and then to play against
  std::uint64_t seed = 1;
  std::optional<std::uint64_t> games;  ///< or else it goes by the clock
  double seconds = 0;
  unsigned jobs = 1;
  /// If set, it is called after each game, from one thread at a time, with the share that is done. False
  /// ends the work there.
  std::function<bool(double)> goes_on;
};

/// Of games in which the rules failed. Nothing is learnt from those.
struct Failures {
  std::uint64_t games = 0;
  std::optional<RuleError> first;
};

struct Trained {
  Policy policy;
  std::uint64_t games = 0;
  bool was_interrupted = false;
  Failures failures;
};

/// Goes on from what `start` knows. The result is the latest policy, unless an earlier one did clearly
/// better.
Trained train(const Course& course, const Policy& start);

struct Examined {
  std::uint64_t games = 0;  ///< that were finished
  double wins = 0;
  std::vector<FormCount> forms;
  Failures failures;
};

/// Plays the games of a simulation from the same seed, none of which training has seen, with the policy in
/// one seat, which goes round, and the opponent in all the others.
Examined examine(const Course& course, const Policy& policy, SeatHolder opponent, std::uint64_t games);

}  // namespace muster::learning
