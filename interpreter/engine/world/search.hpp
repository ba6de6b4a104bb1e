// Shortest paths over a relation, one link at a time, so that the rules can judge each link in their
// own code: `next` offers a place, and `admit` accepts it. Conditions are pure, so a search never pauses.
#pragma once

#include <vector>

#include "engine/world/world.hpp"

namespace muster {

class Search {
 public:
  struct Goal {
    Word place = none;   ///< stop on reaching it
    Word within = none;  ///< go no further than this
    bool weighted = false;
  };

  void begin(World& world, int neighbours_offset, int links_offset, Word start, Goal goal);
  /// The next place to try, or none when the search is done.
  Word next(World& world);
  /// The link to the place last offered.
  Word link(World& world) const;
  void admit(Word length);
  Word result(World& world, SearchResult wanted);

 private:
  struct Visit {
    Word place = none;
    Word distance = 0;
    std::size_t previous = 0;  ///< in settled_
    std::size_t arrival = 0;
    bool operator>(const Visit& other) const {
      return distance != other.distance ? distance > other.distance : arrival > other.arrival;
    }
  };

  bool settle_nearest();
  void settle(const Visit& step);
  [[nodiscard]] bool is_settled(Word place) const { return stamps_[row_of(place)] == stamp_; }

  Goal goal_;
  int neighbours_offset_ = 0;
  int links_offset_ = 0;
  std::vector<Visit> settled_;
  std::vector<Visit> frontier_;
  std::vector<std::uint64_t> stamps_;  ///< by row; stamp_ marks a settled place
  std::uint64_t stamp_ = 0;
  std::size_t arrivals_ = 0;
  std::size_t current_ = 0;    ///< the settled place whose links are being offered
  std::size_t neighbour_ = 0;  ///< how many of them have been
  Word offered_ = none;
  std::vector<Word> found_;
};

/// A condition may itself search.
struct Searches {
  std::vector<Search> stack;
  std::size_t open = 0;
  Search& top() { return stack[open - 1]; }
};

}  // namespace muster
