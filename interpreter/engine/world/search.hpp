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
  Word next(World& world) {
    if (offers_made_ == offers_.size() && !find_offers(world)) return none;
    return offers_[offers_made_++].place;
  }
  /// The link to the place last offered.
  Word link(World& world) const;
  void admit(Word length) {
    if (goal_.weighted) return add_to_frontier(length);
    // Breadth first, the first way found is a shortest.
    const Word place = offers_[offers_made_ - 1].place;
    settle({place, distance_ + 1, expanded_ - 1});
    if (place == goal_.place) offers_made_ = offers_.size();
  }
  /// Does the whole search, admitting at length 1 each place whose field at `offset` is `wanted`; or every
  /// place, if that is 0. Gives the steps of doing that an offer at a time, where each counts
  /// `for_an_offer`.
  Word admit_matches(const World& world, int offset, Word wanted, Word for_an_offer);
  Word result(World& world, SearchResult wanted);

 private:
  struct Offer {
    Word place = none;
    std::size_t link = 0;  ///< among those of the place that is being expanded
  };
  struct Visit {
    Word place = none;
    Word distance = 0;
    std::size_t previous = 0;  ///< in settled_
  };
  struct Candidate {
    Visit visit;
    std::size_t arrival = 0;

    bool operator>(const Candidate& other) const {
      return visit.distance != other.visit.distance ? visit.distance > other.visit.distance
                                                    : arrival > other.arrival;
    }
  };

  template <class Test>
  Word flood(const World& world, const Test& is_wanted);
  bool find_offers(World& world);
  void add_to_frontier(Word length);
  void settle_nearest();
  void settle(const Visit& visit) {
    stamps_[row_of(visit.place)] = stamp_;
    settled_.push_back(visit);
  }
  [[nodiscard]] bool is_settled(Word place) const { return stamps_[row_of(place)] == stamp_; }

  Goal goal_;
  int neighbours_offset_ = 0;
  int links_offset_ = 0;
  Buffer<Visit> settled_;
  Buffer<Candidate> frontier_;
  Buffer<std::uint64_t> stamps_;  ///< by row; stamp_ marks a settled place
  std::uint64_t stamp_ = 0;
  std::size_t arrivals_ = 0;
  std::size_t expanded_ = 0;  ///< how many settled places have been; the offers are the last one's
  Word distance_ = 0;         ///< of that place
  Buffer<Offer> offers_;
  std::size_t offers_made_ = 0;
  Buffer<Word> found_;
};

/// A condition may itself search.
struct Searches {
  std::vector<Search> stack;
  std::size_t open = 0;
  Search& top() { return stack[open - 1]; }
};

}  // namespace muster
