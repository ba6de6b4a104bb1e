// Judges each turn of a game by how much better it went than was to be expected. What counts is the margin of
// score, and winning. The critic learns to foresee that from a side's position, against one sort of opponent.
#pragma once

#include <span>
#include <vector>

#include "analysis/training/episode.hpp"

namespace muster::learning {

class Critic {
 public:
  /// Gives the advantage of each step of each trail, with a spread of about 1, and then learns from them.
  std::vector<std::vector<double>> review(std::span<const Trail* const> trails, int usual_turns);

 private:
  void take_bearings(std::span<const Trail* const> trails);
  /// From -1 to 1.
  [[nodiscard]] double standing_in(const Position& position) const;
  [[nodiscard]] std::vector<Cell> cells_of(const Position& position, std::size_t step, int usual_turns) const;

  double usual_margin_ = 0;
  double variance_ = 0;  ///< of the advantages
  std::vector<float> usual_assets_;
  std::vector<double> weights_;
};

}  // namespace muster::learning
