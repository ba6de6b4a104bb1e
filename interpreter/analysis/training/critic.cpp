#include "analysis/training/critic.hpp"

#include <algorithm>
#include <cmath>

namespace muster::learning {
namespace {

/// For the setup, the time left and the score. Two for each asset follow.
constexpr int plain_columns = 8;
constexpr double bonus_for_winning = 0.1;

/// Moves an average toward a new figure. The first is taken as it is.
void blend(double& average, double figure) { average = average == 0 ? figure : 0.8 * average + 0.2 * figure; }

}  // namespace

void Critic::take_bearings(std::span<const Trail* const> trails) {
  double margins = 0;
  for (const Trail* trail : trails) {
    const auto last =
        std::ranges::find(trail->positions.rbegin(), trail->positions.rend(), true, &Position::contends);
    margins += std::abs(last->over_best) + std::abs(last->over_average);
  }
  blend(usual_margin_, margins / 2 / static_cast<double>(trails.size()));
  if (!weights_.empty()) return;
  usual_assets_.resize(trails.front()->positions.back().assets.size());
  weights_.resize(plain_columns + 2 * usual_assets_.size());
  for (const Trail* trail : trails) {
    const Position& midway = trail->positions[trail->positions.size() / 2];
    for (std::size_t i = 0; i < usual_assets_.size(); ++i)
      usual_assets_[i] += midway.assets[i] / static_cast<float>(trails.size());
  }
}

double Critic::standing_in(const Position& position) const {
  if (!position.contends) return -1;
  // The rivals' mean is steadier than their best, so there is less luck in it.
  const double margin = (position.over_best + 3 * position.over_average) / 4;
  return margin == 0 ? 0 : margin / (std::abs(margin) + 3 * usual_margin_);
}

std::vector<Cell> Critic::cells_of(const Position& position, std::size_t step, int usual_turns) const {
  if (position.assets.empty()) return {{0, 1}};
  const auto left = static_cast<float>(std::max(0.0, 1 - static_cast<double>(step - 1) / usual_turns));
  const auto standing = static_cast<float>(standing_in(position));
  const double lead =
      position.over_best == 0 ? 0 : position.over_best / (std::abs(position.over_best) + usual_margin_ / 4);
  std::vector<Cell> cells{{1, 1},
                          {2, left},
                          {3, left * left},
                          {4, standing},
                          {5, standing * left},
                          {6, static_cast<float>(lead)},
                          {7, static_cast<float>(lead) * left}};
  cells.reserve(weights_.size());
  for (int i = 0; i < std::ssize(usual_assets_); ++i) {
    const float asset = position.assets[i] - usual_assets_[i];
    if (asset != 0)
      cells.insert(cells.end(),
                   {{plain_columns + 2 * i, asset}, {plain_columns + 2 * i + 1, asset * (left - 0.5F)}});
  }
  return cells;
}

std::vector<std::vector<double>> Critic::review(std::span<const Trail* const> trails, int usual_turns) {
  if (trails.empty()) return {};
  take_bearings(trails);
  // A turn is credited with what follows for about a sixth of the game, and the critic looks twice as far.
  const double patience = 1 - 1 / std::max(6.0, usual_turns / 6.0);
  const double foresight = 1 - 1 / std::max(10.0, usual_turns / 3.0);
  std::vector<std::vector<double>> advantages;
  std::vector<std::vector<Cell>> rows;
  std::vector<Observation> errors;
  double squares = 0;
  for (const Trail* trail : trails) {
    std::vector<double>& own = advantages.emplace_back(trail->positions.size() - 1);
    double next = standing_in(trail->positions.back()) + bonus_for_winning * trail->win;
    double advantage = 0;
    double error = 0;
    for (std::size_t step = own.size(); step-- > 0;) {
      const Position& position = trail->positions[step];
      if (!position.contends) {
        // The later that a side is put out, the better.
        next = standing_in(position) - std::max(0.0, 1 - static_cast<double>(step) / usual_turns) / 2;
        advantage = error = 0;
        continue;
      }
      const std::vector<Cell>& cells = rows.emplace_back(cells_of(position, step, usual_turns));
      const double expected = standing_in(position) + dot(cells, weights_);
      own[step] = advantage = next - expected + patience * advantage;
      error = next - expected + foresight * error;
      errors.push_back({cells, error});
      squares += advantage * advantage;
      next = expected;
    }
  }
  if (errors.empty()) return advantages;
  const std::vector<double> change =
      fit(errors, static_cast<int>(weights_.size()),
          {.share = 0.02, .fixed = static_cast<double>(usual_turns), .iterations = 12});
  for (std::size_t i = 0; i < change.size(); ++i) weights_[i] += change[i] / 2;

  blend(variance_, squares / static_cast<double>(errors.size()));
  const double spread = std::sqrt(std::max(variance_, squares / static_cast<double>(errors.size())));
  for (std::vector<double>& own : advantages) {
    for (double& advantage : own) advantage = spread > 0 ? advantage / spread : 0;
  }
  return advantages;
}

}  // namespace muster::learning
