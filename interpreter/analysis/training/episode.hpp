// One game of training, and the notes that each pupil in it brings back.
#pragma once

#include <optional>
#include <vector>

#include "analysis/training/position.hpp"
#include "analysis/training/ridge.hpp"
#include "engine/engine.hpp"

namespace muster::learning {

/// For one form: the features of what was chosen, less those that were to be expected. Raising the weights
/// along it makes those choices likelier.
struct Surprise {
  int form = absent;
  std::size_t step = 0;     ///< of the trail
  std::vector<Cell> cells;  ///< numbered from the form's first feature
  /// The cells have been multiplied by this, and an advantage must be divided by it. An unlikely order that
  /// was not given is hardly a surprise, so a regression would otherwise take a huge change in its weights
  /// for small.
  float stretch = 1;
};

struct TrialCount {
  std::uint32_t tried = 0;
  std::uint32_t passed = 0;
};

/// The choices that had a form among their candidates, and those that took it.
struct FormCount {
  std::uint64_t open = 0;
  std::uint64_t chosen = 0;

  void operator+=(const FormCount& more) {
    open += more.open;
    chosen += more.chosen;
  }
};

/// What one side did in one game.
struct Trail {
  std::vector<Position> positions;  ///< at the start of the setup and of each turn, and at the end
  std::vector<Surprise> surprises;
  double win = 0;  ///< a shared win is divided
};

struct Episode {
  std::vector<Trail> trails;
  std::vector<std::pair<int, TrialCount>> trials;  ///< by class of value
  std::vector<FormCount> forms;
  int turns = 0;
  std::optional<RuleError> error;
};

struct Player {
  SeatHolder holder = pupil;
  const Policy* policy = nullptr;  ///< that plays a pupil's seat, or that watches a bot's
  bool is_followed = false;        ///< it leaves a trail
};

/// Plays one game after another on one thread, and keeps its storage.
class Classroom {
 public:
  /// In `prepared`, pupils hold the seats that are played.
  Classroom(const Engine& prepared, const Features& features);
  ~Classroom();
  Classroom(const Classroom&) = delete;
  Classroom& operator=(const Classroom&) = delete;

  /// There is a player for each of those seats, in order.
  Episode play(std::span<const Player> players, std::uint64_t seed);

 private:
  class Notes;

  void play_out(std::span<const SideId> followed, Episode& episode);

  const Engine& prepared_;
  const Features& features_;
  Engine engine_;
  std::vector<Notes> notes_;
  std::vector<TrialCount> trials_;
};

}  // namespace muster::learning
