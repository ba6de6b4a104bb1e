#include "analysis/training/ridge.hpp"

#include <algorithm>
#include <numeric>

namespace muster::learning {
namespace {

void add_row(std::vector<double>& sums, std::span<const Cell> cells, double factor) {
  for (const Cell& cell : cells) sums[cell.column] += factor * cell.value;
}

double inner(const std::vector<double>& one, const std::vector<double>& other) {
  return std::inner_product(one.begin(), one.end(), other.begin(), 0.0);
}

}  // namespace

double dot(std::span<const Cell> cells, std::span<const double> weights) {
  double sum = 0;
  for (const Cell& cell : cells) sum += weights[cell.column] * cell.value;
  return sum;
}

std::vector<double> fit(std::span<const Observation> observations, int columns, const Ridge& ridge) {
  constexpr double close_enough = 1e-12;
  const auto size = static_cast<std::size_t>(columns);
  const double fixed = ridge.fixed + ridge.each * static_cast<double>(observations.size());
  std::vector<double> squares(size);
  std::vector<double> residual(size);
  for (const Observation& row : observations) {
    add_row(residual, row.cells, row.target);
    for (const Cell& cell : row.cells) squares[cell.column] += double{cell.value} * cell.value;
  }
  std::vector<double> weights(size);
  std::vector<double> scaled(size);
  std::vector<double> direction(size);
  std::vector<double> image(size);
  double progress = 0;
  for (int iteration = 0; iteration < ridge.iterations; ++iteration) {
    for (std::size_t i = 0; i < size; ++i) scaled[i] = residual[i] / ((1 + ridge.share) * squares[i] + fixed);
    const double next = inner(residual, scaled);
    if (next < close_enough) break;
    for (std::size_t i = 0; i < size; ++i) {
      direction[i] = scaled[i] + (iteration == 0 ? 0 : next / progress * direction[i]);
      image[i] = (ridge.share * squares[i] + fixed) * direction[i];
    }
    progress = next;
    for (const Observation& row : observations) add_row(image, row.cells, dot(row.cells, direction));
    const double step = progress / inner(direction, image);
    for (std::size_t i = 0; i < size; ++i) {
      weights[i] += step * direction[i];
      residual[i] -= step * image[i];
    }
  }
  return weights;
}

}  // namespace muster::learning
