// One line of training: whom it plays next, what it makes of the games, and how it has done so far.
#pragma once

#include <array>
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "analysis/training/critic.hpp"
#include "analysis/training/learner.hpp"
#include "analysis/training/rounds.hpp"

namespace muster::learning {

/// Games and wins against the teacher and against Random.
class Record {
 public:
  void add(Opponent opponent, double win);
  /// Near a half while there are few games.
  [[nodiscard]] double share_against(Opponent opponent) const;
  /// The sum of the two shares.
  [[nodiscard]] double rating() const;
  /// By more than chance would explain.
  [[nodiscard]] bool clearly_beats(const Record& other) const;

 private:
  [[nodiscard]] double variance() const;

  std::array<double, 2> games_{};
  std::array<double, 2> wins_{};
};

class Trainee {
 public:
  Trainee(Policy start, std::size_t seats, std::optional<SeatHolder> teacher, unsigned jobs);

  /// The teacher plays every seat, and is watched.
  [[nodiscard]] std::vector<Fixture> lessons() const;
  void imitate(std::span<const Episode> episodes);
  /// Makes it less sure of what it knows, so that practice tries other things too.
  void begin_practice();

  [[nodiscard]] std::vector<Fixture> practice(Generator& generator) const;
  /// The round took the whole of training from one share to the other.
  void learn(std::span<const Fixture> fixtures, std::span<const Episode> episodes, double from, double to);
  /// Keeps the policy as it is now, with its record since the last call.
  void end_term();

  [[nodiscard]] const Policy& policy() const { return learner_.policy(); }
  /// Of the last term that ended.
  [[nodiscard]] Record record() const { return past_.empty() ? Record() : past_.back().record; }
  /// The policy as it is now, unless an earlier one did clearly better.
  [[nodiscard]] const Policy& best() const;

 private:
  struct Version {
    Policy policy;
    Record record;
  };

  [[nodiscard]] Opponent opponent_at(double place) const;
  [[nodiscard]] Player player_for(Opponent opponent, Generator& generator) const;

  Learner learner_;
  std::size_t seats_;
  std::optional<SeatHolder> teacher_;
  unsigned jobs_;
  std::array<Critic, 3> critics_;  ///< by Opponent
  std::deque<Version> past_;
  Record record_;  ///< of this term
  std::size_t games_ = 0;
  std::size_t cells_in_a_game_ = 1;
};

}  // namespace muster::learning
