// The features of an argument.
#include "engine/learning/appraiser.hpp"

#include <map>

namespace muster::learning {

void Appraiser::add_situation(Terms& terms, int first) {
  if (!situation_) {
    situation_.emplace();
    const PieceId own = outlook_.of_side(outlook_.side());
    for (int i = 0; i < std::ssize(features_.of_situation); ++i)
      add_term(*situation_, i, measure(features_.of_situation[i], own));
  }
  for (const Term& term : *situation_) terms.push_back({first + term.feature, term.value});
}

void Appraiser::add_argument(Terms& terms, const Slot& slot, const Argument& argument, PieceId origin) {
  const Type* type = slot.type;
  if (argument.value == none) return add_term(terms, slot.first + value_none, feature_one);
  if (type->is_number() || type->is_collection()) {
    const Word size = amount_of(outlook_.state(), argument.value, type);
    add_term(terms, slot.first + value_size, magnitude(size));
    if (argument.least < argument.most) {
      add_term(terms, slot.first + value_share,
               feature_one * magnitude(std::clamp(size, argument.least, argument.most) - argument.least) /
                   magnitude(argument.most - argument.least));
      add_term(terms, slot.first + value_least, truth(size <= argument.least));
      add_term(terms, slot.first + value_most, truth(size >= argument.most));
    }
  }
  if (slot.item != type) return add_items(terms, slot, argument.value, origin);
  if (type->is(Tag::thing)) return add_thing(terms, slot, argument.value, origin);
  if ((type->is(Tag::boolean) || type->is(Tag::enumeration)) && argument.value < most_members_noticed)
    add_term(terms, slot.first + value_features + static_cast<int>(argument.value), feature_one);
}

/// The mean of the features of its first few.
void Appraiser::add_items(Terms& terms, const Slot& slot, Word collection, PieceId origin) {
  constexpr std::size_t most_items = 12;
  if (slot.item->is_number() || slot.item->is_boxed()) return;
  const std::vector<Word> items = outlook_.state().world.arena.copy(collection);
  const std::size_t stride = slot.type->is(Tag::bag) ? 2 : 1;
  const Slot of_item{
      .type = slot.item, .item = slot.item, .first = slot.first, .first_pair = slot.first_pair};
  std::map<int, Word> sums;
  Word count = 0;
  for (std::size_t i = 0; i < std::min(items.size(), most_items * stride); i += stride) {
    const Word copies = stride == 2 ? std::min(items[i + 1], largest_noticed) : 1;
    Terms own;
    add_argument(own, of_item, {items[i]}, origin);
    for (const Term& term : own) sums[term.feature] += copies * term.value;
    count += copies;
  }
  for (const auto& [feature, sum] : sums)
    add_term(terms, feature, static_cast<int>(sum / std::max<Word>(count, 1)));
}

void Appraiser::add_thing(Terms& terms, const Slot& slot, Word thing, PieceId origin) {
  const PieceId piece = outlook_.find(thing);
  if (std::ssize(measured_) <= piece) measured_.resize(piece + 1);
  const KindId kind = slot.item->kind();
  if (measured_[piece].as != kind) {
    const std::vector<Trait>& traits = features_.of_kind[kind];
    outlook_.state().spend(std::ssize(traits));
    const std::size_t begin = traits_.size();
    for (int i = 0; i < std::ssize(traits); ++i) add_term(traits_, i, measure(traits[i], piece));
    measured_[piece] = {kind, begin, traits_.size()};
  }
  for (std::size_t i = measured_[piece].begin; i < measured_[piece].end; ++i)
    terms.push_back({slot.first + value_features + traits_[i].feature, traits_[i].value});
  if (origin != piece) add_pair(terms, slot.first_pair, origin, piece);
}

Word Appraiser::resistance_of(PieceId target) const {
  const Piece& piece = outlook_[target];
  if (piece.place != target) return piece.allegiance == Allegiance::mine ? 0 : piece.strength;
  const auto& [mine, rivals, nobodys] = outlook_.strengths_at(target);
  return rivals + nobodys;
}

void Appraiser::add_pair(Terms& terms, int first, PieceId origin, PieceId target) {
  const Piece& from = outlook_[origin];
  const Piece& to = outlook_[target];
  if (from.place != absent && to.place != absent) {
    const int distance = outlook_.distance(from.place, to.place);
    add_term(terms, first + pair_together, truth(distance == 0));
    add_term(terms, first + pair_adjacent, truth(distance == 1));
    add_term(terms, first + pair_distance, magnitude(distance));
    for (int i = 0; i < std::ssize(features_.landmarks); ++i) {
      const int gain =
          outlook_.distance_to_landmark(from.place, i) - outlook_.distance_to_landmark(to.place, i);
      add_term(terms, first + pair_features + i, feature_one * std::clamp(gain, -1, 1));
    }
  }
  const Word resistance = resistance_of(target);
  add_term(terms, first + pair_undefended, truth(resistance == 0 && to.allegiance != Allegiance::mine));
  if (resistance == 0 || from.strength == 0) return;
  add_term(terms, first + pair_odds, magnitude(from.strength) - magnitude(resistance));
  const int band = (3 * from.strength < 2 * resistance ? 0 : 1) + (from.strength <= resistance ? 0 : 1) +
                   (2 * from.strength <= 3 * resistance ? 0 : 1) +
                   (2 * from.strength <= 5 * resistance ? 0 : 1);
  add_term(terms, first + pair_odds_band + band, feature_one);
}

}  // namespace muster::learning
