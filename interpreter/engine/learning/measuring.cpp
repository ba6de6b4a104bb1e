// The traits of a thing, and of how the side stands.
#include <algorithm>
#include <cstdlib>

#include "engine/learning/appraiser.hpp"
#include "engine/machine/machine.hpp"

namespace muster::learning {

int Appraiser::measure(const Trait& trait, PieceId piece) {
  using enum Trait::Test;
  const Piece known = outlook_[piece];
  const bool has_rival = known.allegiance == Allegiance::rivals && known.owner != absent;
  switch (trait.test) {
    case allegiance: return truth(known.allegiance == static_cast<Allegiance>(trait.detail));
    case is_kind: return truth(program_.is_a(known.kind, KindId(trait.detail)));
    case is_thing: return truth(known.thing == program_.things[ThingId(trait.detail)].handle);
    case amount:
    case is_set:
    case is_member:
    case names_me:
    case Trait::Test::item_mean: return measure_field(trait, piece);
    case sighting: {
      const FactId fact(trait.detail);
      return magnitude(amount_of(outlook_.state(), outlook_.recall(piece, fact).value_or(none),
                                 program_.facts[fact].type));
    }
    case named_by_me: return truth(is_named_by(outlook_.side(), trait.field, known.thing));
    case named_by_owner: return truth(has_rival && is_named_by(known.owner, trait.field, known.thing));
    case owner_named_by_me:
    case owners_lead:
    case owner_leads:
    case owners_border:
    case owners_distance:
    case owners_might: return has_rival ? measure_rival(trait, known.owner) : 0;
    case strength_here:
    case strength_nearby:
    case open_borders:
    case landmark_here:
    case landmark_distance: return known.place != absent ? measure_place(trait, known.place) : 0;
    default: return measure_standing(trait);
  }
}

int Appraiser::measure_field(const Trait& trait, PieceId piece) {
  const Word value = outlook_.read(piece, trait.field).value_or(none);
  if (value == none) return 0;
  const Type* type = program_.fields[trait.field].type;
  switch (trait.test) {
    case Trait::Test::amount: return magnitude(amount_of(outlook_.state(), value, type));
    case Trait::Test::is_set: return truth(type->is(Tag::thing) || value != 0);
    case Trait::Test::is_member: return truth(value == trait.detail);
    case Trait::Test::names_me:
      return truth(names(value, type, outlook_.state().side_thing(outlook_.side())));
    default: return item_mean(value, type, FieldId(trait.detail));
  }
}

int Appraiser::item_mean(Word collection, const Type* type, FieldId field) {
  constexpr std::size_t most_items = 32;
  constexpr Word eighths = 8;
  constexpr Word most_copies = 1000;
  const Arena& arena = outlook_.state().world.arena;
  const std::size_t stride = type->is(Tag::bag) ? 2 : 1;
  Word sum = 0;
  Word count = 0;
  for (std::size_t i = 0; i < std::min(arena.items(collection).size(), most_items * stride); i += stride) {
    const Word item = arena.items(collection)[i];
    const Word copies = stride == 2 ? std::min(arena.items(collection)[i + 1], most_copies) : 1;
    const std::optional<Word> value = item != none ? outlook_.read(outlook_.find(item), field) : std::nullopt;
    if (!value) continue;
    sum += copies * amount_of(outlook_.state(), *value, program_.fields[field].type);
    count += copies;
  }
  return count > 0 ? magnitude(eighths * sum / count) : 0;
}

bool Appraiser::names(Word value, const Type* type, Word thing) const {
  if (value == none || !type->is_collection()) return value == thing;
  const std::span<const Word> items = outlook_.state().world.arena.items(value);
  for (std::size_t i = 0; i < items.size(); i += type->is(Tag::bag) ? 2 : 1) {
    if (items[i] == thing) return true;
  }
  return false;
}

bool Appraiser::is_named_by(SideId side, FieldId field, Word thing) {
  return names(outlook_.read(outlook_.of_side(side), field).value_or(none), program_.fields[field].type,
               thing);
}

int Appraiser::measure_rival(const Trait& trait, SideId rival) {
  const SideId own = outlook_.side();
  switch (trait.test) {
    case Trait::Test::owner_named_by_me:
      return truth(is_named_by(own, trait.field, outlook_.state().side_thing(rival)));
    case Trait::Test::owners_lead: return lead_of(rival, own);
    case Trait::Test::owners_border: return magnitude(outlook_.frontage_of(rival).border);
    case Trait::Test::owners_distance: return magnitude(outlook_.frontage_of(rival).distance);
    case Trait::Test::owner_leads: return truth(rival == best_rival());
    default: return magnitude(outlook_.might_of(rival)) - magnitude(outlook_.might_of(own));
  }
}

int Appraiser::measure_place(const Trait& trait, PieceId place) {
  const auto strength_at = [&](PieceId at) { return outlook_.strengths_at(at).at(trait.detail); };
  Word sum = 0;
  switch (trait.test) {
    case Trait::Test::strength_here: return magnitude(strength_at(place));
    case Trait::Test::strength_nearby:
      for (const PieceId neighbour : outlook_.neighbours(place)) sum += strength_at(neighbour);
      return magnitude(sum);
    case Trait::Test::open_borders:
      for (const PieceId neighbour : outlook_.neighbours(place))
        sum += outlook_[neighbour].allegiance != Allegiance::mine ? 1 : 0;
      return magnitude(sum);
    case Trait::Test::landmark_here: return truth(outlook_.distance_to_landmark(place, trait.detail) == 0);
    default: return magnitude(outlook_.distance_to_landmark(place, trait.detail));
  }
}

int Appraiser::measure_standing(const Trait& trait) {
  State& state = outlook_.state();
  const SideId own = outlook_.side();
  const int turn = state.clock.turn;
  const int turns = policy_.usual_turns;
  switch (trait.test) {
    case Trait::Test::progress: return feature_one * std::min(turn, turns) / turns;
    case Trait::Test::first_turn: return truth(turn <= 1);
    case Trait::Test::last_turn: return truth(turn == turns);
    case Trait::Test::endgame: return truth(5 * turn > 4 * turns);
    case Trait::Test::counter_is: return truth(state.world.globals[trait.global] == trait.detail);
    case Trait::Test::leading: return truth(best_rival() == absent || lead_of(own, best_rival()) > 0);
    case Trait::Test::lead: return best_rival() != absent ? lead_of(own, best_rival()) : 0;
    case Trait::Test::holding_count: return magnitude(outlook_.count_of_mine(KindId(trait.detail)));
    default: break;
  }
  Word strongest = 0;
  for (const SideId side : state.sides())
    strongest = std::max(strongest, side != own ? outlook_.might_of(side) : 0);
  return magnitude(outlook_.might_of(own)) - magnitude(strongest);
}

const std::vector<std::optional<Word>>& Appraiser::scores() {
  State& state = outlook_.state();
  if (!scores_.empty()) return scores_;
  scores_.resize(state.seats.size());
  std::vector<SideId> sides = state.sides();
  std::erase_if(sides, [&](SideId side) { return !state.is_in_play(side); });
  for (const SideId side : sides) scores_[side] = 0;
  std::vector<Word> points;
  for (const Figure& line : program_.score) {
    if (line.breaks_ties || line.counts_hidden) continue;
    try {
      points.clear();
      for (const SideId side : sides) {
        const Word thing = state.side_thing(side);
        points.push_back(evaluate_as(state, line.function, {&thing, 1}, outlook_.side()));
      }
    } catch (const RuleError&) {
      // The line is hidden, or makes no sense in the middle of a phase. The bot does without it.
      if (state.steps_left < 0) throw;
      continue;
    }
    for (std::size_t i = 0; i < sides.size(); ++i)
      scores_[sides[i]] =
          scores_[sides[i]].value_or(0) + std::clamp(points[i], -largest_noticed, largest_noticed);
  }
  return scores_;
}

SideId Appraiser::best_rival() {
  SideId best;
  for (SideId side{0}; side < std::ssize(scores()); ++side) {
    if (side != outlook_.side() && scores_[side] && (best == absent || scores_[side] > scores_[best]))
      best = side;
  }
  return best;
}

int Appraiser::lead_of(SideId one, SideId other) {
  const Word ours = scores()[one].value_or(0);
  const Word theirs = scores()[other].value_or(0);
  // A lead of a fifth counts for half of all that a lead can.
  const Word gap = 10 * (ours - theirs);
  return gap == 0 ? 0
                  : static_cast<int>(feature_one * gap / (std::abs(gap) + std::abs(ours) + std::abs(theirs)));
}

}  // namespace muster::learning
