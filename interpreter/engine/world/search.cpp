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
  offers_.clear();
  stamps_.extend_to(world.rows.size());
  ++stamp_;
  arrivals_ = expanded_ = offers_made_ = 0;
  settle({.place = start});
}

/// Expands settled places until one has neighbours that are not settled.
bool Search::find_offers(World& world) {
  offers_.clear();
  offers_made_ = 0;
  while (offers_.empty()) {
    if (expanded_ == settled_.size() && settled_.back().place != goal_.place) settle_nearest();
    if (expanded_ == settled_.size() || settled_.back().place == goal_.place) return false;
    const Visit& here = settled_[expanded_++];
    distance_ = here.distance;
    if (!goal_.weighted && goal_.within != none && distance_ >= goal_.within) return false;
    const auto neighbours = world.arena.items(world.at(here.place, neighbours_offset_));
    Offer* offer = offers_.room_for(neighbours.size());
    // With no branch on whether each is settled, which the processor could not guess.
    for (std::size_t i = 0; i < neighbours.size(); ++i) {
      *offer = {neighbours[i], i};
      offer += is_settled(neighbours[i]) ? 0 : 1;
    }
    offers_.end_at(offer);
  }
  return true;
}

/// Gives how many places were offered.
template <class Test>
Word Search::flood(const World& world, const Test& is_wanted) {
  std::uint64_t* const stamps = stamps_.data();
  const std::uint64_t stamp = stamp_;
  const Word goal = goal_.place;
  Visit* next = settled_.room_for(world.rows.size() / header_size);
  Word offers = 0;
  for (std::size_t at = 0; &settled_[at] != next && next[-1].place != goal; ++at) {
    const Word distance = settled_[at].distance + 1;
    if (goal_.within != none && distance > goal_.within) break;
    // With no branch on whether each is admitted, which the processor could not guess.
    for (const Word place : world.arena.items(world.rows[row_of(settled_[at].place) + neighbours_offset_])) {
      const std::uint64_t difference = stamps[row_of(place)] ^ stamp;
      const std::uint64_t admitted = difference & -static_cast<std::uint64_t>(is_wanted(place));
      stamps[row_of(place)] ^= admitted;
      offers += difference != 0 ? 1 : 0;
      *next = {place, distance, at};
      next += admitted != 0 ? 1 : 0;
      if (place == goal && admitted != 0) [[unlikely]]
        break;
    }
  }
  settled_.end_at(next);
  return offers;
}

Word Search::admit_matches(const World& world, int offset, Word wanted, Word for_an_offer) {
  const auto matches = [fields = world.rows.data() + offset, wanted](Word place) {
    return fields[row_of(place)] == wanted;
  };
  const Word offers = offset == 0 ? flood(world, [](Word /*place*/) { return true; }) : flood(world, matches);
  return offers * (1 + for_an_offer) + std::ssize(settled_);
}

Word Search::link(World& world) const {
  const Word links = world.at(settled_[expanded_ - 1].place, links_offset_);
  return world.arena.items(links)[offers_[offers_made_ - 1].link];
}

void Search::add_to_frontier(Word length) {
  Visit visit{.place = offers_[offers_made_ - 1].place, .previous = expanded_ - 1};
  if (length < 0 || __builtin_add_overflow(distance_, length, &visit.distance))
    throw RuleError("the length of a link must not be negative, or huge");
  if (goal_.within != none && visit.distance > goal_.within) return;
  frontier_.push_back({visit, ++arrivals_});
  std::push_heap(frontier_.begin(), frontier_.end(), std::greater<>());
}

Word Search::result(World& world, SearchResult wanted) {
  found_.clear();
  if (wanted == SearchResult::reachable) {
    found_.end_at(std::ranges::transform(settled_, found_.room_for(settled_.size()), &Visit::place).out);
    return world.arena.add(found_);
  }
  if (settled_.back().place != goal_.place) return none;
  if (wanted == SearchResult::distance) return settled_.back().distance;
  for (std::size_t at = settled_.size() - 1; at != 0; at = settled_[at].previous)
    found_.push_back(settled_[at].place);
  found_.push_back(settled_[0].place);
  std::reverse(found_.begin(), found_.end());
  return world.arena.add(found_);
}

void Search::settle_nearest() {
  while (!frontier_.empty()) {
    std::pop_heap(frontier_.begin(), frontier_.end(), std::greater<>());
    const Visit nearest = frontier_.back().visit;
    frontier_.pop_back();
    if (!is_settled(nearest.place)) return settle(nearest);
  }
}

}  // namespace muster
