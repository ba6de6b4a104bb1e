#include "engine/world/search.hpp"

#include <algorithm>
#include <functional>

#include "engine/error.hpp"

namespace muster {

void Search::begin(World& world, int neighbours_offset, int links_offset, Word start, Goal goal) {
  if (!world.exists(start)) World::missing(start);
  goal_ = goal;
  neighbours_offset_ = neighbours_offset;
  links_offset_ = links_offset;
  settled_.clear();
  frontier_.clear();
  if (stamps_.size() < world.rows.size()) stamps_.resize(world.rows.size());
  ++stamp_;
  arrivals_ = current_ = neighbour_ = 0;
  settle({.place = start});
}

Word Search::next(World& world) {
  if (settled_.back().place == goal_.place) return none;
  while (current_ < settled_.size() || settle_nearest()) {
    const Visit& here = settled_[current_];
    if (here.place == goal_.place) break;
    if (!goal_.weighted && goal_.within != none && here.distance >= goal_.within) break;
    const auto neighbours = world.arena.items(world.at(here.place, neighbours_offset_));
    while (neighbour_ < neighbours.size()) {
      offered_ = neighbours[neighbour_++];
      if (!is_settled(offered_)) return offered_;
    }
    ++current_;
    neighbour_ = 0;
  }
  return none;
}

Word Search::link(World& world) const {
  return world.arena.items(world.at(settled_[current_].place, links_offset_))[neighbour_ - 1];
}

void Search::admit(Word length) {
  Visit step{.place = offered_, .previous = current_, .arrival = ++arrivals_};
  if (length < 0 || __builtin_add_overflow(settled_[current_].distance, length, &step.distance)) {
    throw RuleError("the length of a link must not be negative, or huge");
  }
  if (goal_.within != none && step.distance > goal_.within) return;
  if (goal_.weighted) {
    frontier_.push_back(step);
    std::push_heap(frontier_.begin(), frontier_.end(), std::greater<>());
  } else {
    settle(step);  // breadth first, the first way found is a shortest
  }
}

Word Search::result(World& world, SearchResult wanted) {
  found_.clear();
  if (wanted == SearchResult::reachable) {
    for (const Visit& step : settled_) found_.push_back(step.place);
    return world.arena.add(found_);
  }
  if (settled_.back().place != goal_.place) return none;
  if (wanted == SearchResult::distance) return settled_.back().distance;
  for (std::size_t at = settled_.size() - 1; at != 0; at = settled_[at].previous)
    found_.push_back(settled_[at].place);
  found_.push_back(settled_.front().place);
  std::reverse(found_.begin(), found_.end());
  return world.arena.add(found_);
}

bool Search::settle_nearest() {
  while (!frontier_.empty()) {
    std::pop_heap(frontier_.begin(), frontier_.end(), std::greater<>());
    const Visit nearest = frontier_.back();
    frontier_.pop_back();
    if (!is_settled(nearest.place)) {
      settle(nearest);
      return true;
    }
  }
  return false;
}

void Search::settle(const Visit& step) {
  stamps_[row_of(step.place)] = stamp_;
  settled_.push_back(step);
}

}  // namespace muster
