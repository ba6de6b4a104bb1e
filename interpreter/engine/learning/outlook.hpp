// A game as one side sees it, at one moment, in the terms of a learning bot. Apart from running the rules as
// that side, this is the bot's only way to the world.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "engine/learning/terms.hpp"
#include "engine/state.hpp"

namespace muster::learning {

using PieceId = Index<struct PieceTag>;

/// What the side knows of a thing.
struct Piece {
  Word thing = none;
  KindId kind = absent;  ///< absent if it has never seen it
  bool is_seen = false;
  Allegiance allegiance = Allegiance::nobodys;
  SideId owner;
  PieceId place;      ///< itself, if it is one
  Word strength = 0;  ///< as last seen, or else like that of the side's own
  std::map<SightingKey, Sighting>::const_iterator sightings;  ///< the first that may be of it
};

/// A number's whole part, or how many a collection holds.
Word amount_of(const State& state, Word value, const Type* type);

/// How a rival's places lie.
struct Frontage {
  int border = 0;    ///< the ways from them to the side's own
  int distance = 0;  ///< to the nearest, from the side's place; 0 if it has none
};

class Outlook {
 public:
  /// Places that cannot be reached are this far.
  static constexpr int furthest = 60;
  using Strengths = std::array<Word, all_allegiances.size()>;

  Outlook(State& state, const Traits& traits, SideId side);

  [[nodiscard]] State& state() const { return state_; }
  [[nodiscard]] SideId side() const { return side_; }

  /// Of any thing that the side has been told of, even if it is hidden or gone.
  PieceId find(Word thing);
  /// `find` may move it.
  const Piece& operator[](PieceId piece) const { return pieces_[piece]; }
  PieceId of_side(SideId side) { return find(state_.side_thing(side)); }
  /// As it is, or else as last sighted.
  std::optional<Word> read(PieceId piece, FieldId field);
  [[nodiscard]] std::optional<Word> recall(PieceId piece, FactId fact) const;

  [[nodiscard]] std::span<const PieceId> neighbours(PieceId place) const;
  [[nodiscard]] const Strengths& strengths_at(PieceId place) const { return strengths_[place]; }
  /// In steps along the map, between places.
  int distance(PieceId from, PieceId to);
  int distance_to_landmark(PieceId place, int landmark);
  const Frontage& frontage_of(SideId rival);
  /// Whether one is a side, and the other is at a place next to one of that side's.
  [[nodiscard]] bool are_neighbours(PieceId one, PieceId other) const;
  /// Of all that it is known to have.
  [[nodiscard]] Word might_of(SideId side) const { return might_[side]; }
  [[nodiscard]] Word count_of_mine(KindId kind) const;

 private:
  using Distances = std::vector<std::uint8_t>;

  [[nodiscard]] bool sees(Word thing) const;
  [[nodiscard]] PieceId known(Word thing) const;
  PieceId add(Word thing, KindId kind, bool is_seen);
  void recall_sightings();
  /// Gives whether its strength is known.
  bool size_up(PieceId id);
  void estimate_strengths(const std::vector<PieceId>& unknown);
  void lay_out_map();
  Distances distances_from(std::vector<PieceId> reached) const;

  State& state_;
  const Traits& traits_;
  SideId side_;
  IndexVector<PieceId, Piece> pieces_;
  std::size_t surveyed_ = 0;     ///< the first pieces, which are all of the kinds that are followed
  std::vector<PieceId> by_row_;  ///< of those that are seen
  std::map<Word, PieceId> unseen_;
  std::vector<Word> might_;
  std::vector<Frontage> frontages_;

  // By surveyed piece.
  std::vector<Strengths> strengths_;
  std::vector<std::size_t> first_neighbour_;
  std::vector<PieceId> neighbours_;
  std::vector<Distances> from_place_;
  std::vector<Distances> from_landmark_;
};

}  // namespace muster::learning
