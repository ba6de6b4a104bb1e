// Finds room on the paper for labels and counters. Whatever it places overlaps nothing placed before.
#pragma once

#include <optional>
#include <vector>

#include "support/geometry.hpp"

namespace muster {

class Placer {
 public:
  explicit Placer(Box paper) : paper_(paper) {}

  /// Nothing may cover this.
  void reserve(const Box& box) { taken_.push_back(box); }
  /// This should not be covered, if there is a good place that avoids it.
  void avoid(Stroke stroke) { avoided_.push_back(stroke); }

  struct Wish {
    Point size;
    Point near;
    double clearance = 0;  ///< from `near`; with none, it may cover that point
    Point side{0, 1};      ///< the direction it prefers
    double farthest = 160;
  };
  /// Reserves the best free box, if there is one.
  std::optional<Box> place(const Wish& wish);

 private:
  Box paper_;
  std::vector<Box> taken_;
  std::vector<Stroke> avoided_;
};

}  // namespace muster
