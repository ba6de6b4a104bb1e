// Ridge regression on sparse rows. It is written out, and uses only the four operations in a fixed order, so
// that training gives the same weights with any library and on any processor.
#pragma once

#include <span>
#include <vector>

namespace muster::learning {

struct Cell {
  int column;
  float value;
};

struct Observation {
  std::span<const Cell> cells;
  double target = 0;
};

struct Ridge {
  // A column's penalty is a share of its sum of squares, a fixed amount, and so much for each observation.
  double share = 0;
  double fixed = 1;
  double each = 0;
  int iterations = 1;
};

double dot(std::span<const Cell> cells, std::span<const double> weights);

/// By conjugate gradients, from zero.
std::vector<double> fit(std::span<const Observation> observations, int columns, const Ridge& ridge);

}  // namespace muster::learning
