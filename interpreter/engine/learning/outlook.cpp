#include "engine/learning/outlook.hpp"

#include <algorithm>

#include "engine/secrecy.hpp"
#include "program/decimal.hpp"

namespace muster::learning {
namespace {

/// A hidden thing that has not been sighted for more turns than this may be anywhere.
constexpr int turns_remembered = 3;

std::size_t slot_of_row(Word thing) { return row_of(thing) / header_size; }

}  // namespace

Outlook::Outlook(State& state, const Traits& traits, SideId side)
    : state_(state),
      traits_(traits),
      side_(side),
      by_row_(state.world.rows.size() / header_size + 1),
      might_(state.seats.size()),
      from_landmark_(traits.landmarks.size()) {
  World& world = state.world;
  for (const KindId kind : traits.followed) {
    state.spend(std::ssize(world.members(kind)));
    for (const Word thing : world.members(kind)) {
      if (world.kind_of(thing) == kind && !world.is_knocked_out(thing) && sees(thing)) add(thing, kind, true);
    }
  }
  recall_sightings();
  surveyed_ = pieces_.size();
  std::vector<PieceId> unknown;
  for (const PieceId piece : pieces_.ids()) {
    if (!size_up(piece)) unknown.push_back(piece);
  }
  estimate_strengths(unknown);
  strengths_.resize(surveyed_);
  for (const Piece& piece : pieces_) {
    if (piece.owner != absent) might_[piece.owner] += piece.strength;
    if (piece.place != absent)
      strengths_[piece.place].at(static_cast<std::size_t>(piece.allegiance)) += piece.strength;
  }
  lay_out_map();
}

bool Outlook::sees(Word thing) const {
  World& world = state_.world;
  if (row_of(thing) >= world.rows.size() || !world.exists(thing)) return false;
  return !state_.program->kinds[world.kind_of(thing)].hidden || includes(audience_of(state_, thing), side_);
}

PieceId Outlook::known(Word thing) const {
  const PieceId seen = slot_of_row(thing) < by_row_.size() ? by_row_[slot_of_row(thing)] : PieceId();
  if (seen != absent && pieces_[seen].thing == thing) return seen;
  const auto found = unseen_.find(thing);
  return found != unseen_.end() ? found->second : PieceId();
}

PieceId Outlook::add(Word thing, KindId kind, bool is_seen) {
  const PieceId id = pieces_.next_id();
  pieces_.push_back(
      {.thing = thing, .kind = kind, .is_seen = is_seen, .sightings = state_.world.sightings.end()});
  return (is_seen ? by_row_[slot_of_row(thing)] : unseen_[thing]) = id;
}

void Outlook::recall_sightings() {
  const auto& sightings = state_.world.sightings;
  auto first = sightings.end();
  for (auto at = sightings.lower_bound({side_, 0, FactId(0)});
       at != sightings.end() && std::get<0>(at->first) == side_; ++at) {
    state_.spend(1);
    const Word thing = std::get<1>(at->first);
    if (first == sightings.end() || std::get<1>(first->first) != thing) first = at;
    PieceId piece = known(thing);
    const KindId kind = at->second.kind;
    if (piece == absent && state_.program->kinds[kind].hidden && traits_.roles.kinds[kind].is_on_map() &&
        state_.clock.turn - at->second.turn <= turns_remembered && !sees(thing))
      piece = add(thing, kind, false);
    if (piece != absent) pieces_[piece].sightings = first;
  }
}

PieceId Outlook::find(Word thing) {
  if (const PieceId piece = known(thing); piece != absent) return piece;
  const bool is_seen = sees(thing);
  const Sighting* sighting = any_sighting(state_, thing, side_);
  const KindId kind = is_seen ? state_.world.kind_of(thing) : sighting != nullptr ? sighting->kind : KindId();
  const PieceId piece = add(thing, kind, is_seen);
  pieces_[piece].sightings = state_.world.sightings.lower_bound({side_, thing, FactId(0)});
  if (kind != absent) size_up(piece);
  return piece;
}

std::optional<Word> Outlook::recall(PieceId piece, FactId fact) const {
  const auto end = state_.world.sightings.end();
  for (auto at = pieces_[piece].sightings; fact != absent && at != end; ++at) {
    const auto& [side, thing, about] = at->first;
    if (side != side_ || thing != pieces_[piece].thing) break;
    if (about == fact) return at->second.value;
  }
  return std::nullopt;
}

std::optional<Word> Outlook::read(PieceId piece, FieldId id) {
  const Field& field = state_.program->fields[id];
  const Piece& known = pieces_[piece];
  if (known.kind != field.kind && !state_.program->is_a(known.kind, field.kind)) return std::nullopt;
  if (!known.is_seen ||
      !(field.secrecy.is_public() || includes(audience_of(state_, known.thing, field), side_)))
    return recall(piece, traits_.fact_of[id]);
  const Word value = state_.world.at(known.thing, field.offset);
  return field.is_derived() && value != empty ? visible_field(state_, known.thing, field, side_) : value;
}

Word amount_of(const State& state, Word value, const Type* type) {
  if (value == none) return 0;
  if (!type->is_collection())
    return std::clamp(type->is(Tag::decimal) ? value / decimal_one : value, -largest_noticed,
                      largest_noticed);
  const std::span<const Word> items = state.world.arena.items(value);
  if (!type->is(Tag::bag)) return std::ssize(items) / (type->is(Tag::map) ? 2 : 1);
  Word count = 0;
  for (std::size_t i = 1; i < items.size(); i += 2) count += std::min(items[i], largest_noticed);
  return std::min(count, largest_noticed);
}

bool Outlook::size_up(PieceId id) {
  const Program& program = *state_.program;
  Piece& piece = pieces_[id];
  const KindRoles& roles = traits_.roles.kinds[piece.kind];
  const auto in_role = [&](Role role) {
    return roles.field(role) != absent ? read(id, roles.field(role)) : std::optional(none);
  };
  const std::optional<Word> owner = roles.is_side ? piece.thing : in_role(Role::owner);
  const std::vector<Word>& sides = program.seating.handles;
  if (const auto side = std::ranges::find(sides, owner.value_or(none)); side != sides.end())
    piece.owner = SideId(side - sides.begin());
  // Sides see their own, so what is out of sight is somebody else's.
  const bool is_owned = piece.owner != absent || (!owner && !piece.is_seen);
  piece.allegiance = piece.owner == side_ ? Allegiance::mine
                     : is_owned           ? Allegiance::rivals
                                          : Allegiance::nobodys;

  const Word place = roles.is_place ? piece.thing : in_role(Role::place).value_or(none);
  const PieceId at = place != none ? known(place) : PieceId();
  if (at != absent && at < static_cast<int>(surveyed_) && pieces_[at].is_seen &&
      traits_.roles.kinds[pieces_[at].kind].is_place)
    piece.place = at;

  const std::optional<Word> strength = in_role(Role::strength);
  if (strength && *strength != none)
    piece.strength =
        std::max<Word>(0, amount_of(state_, *strength, program.fields[roles.field(Role::strength)].type));
  return strength.has_value();
}

void Outlook::estimate_strengths(const std::vector<PieceId>& unknown) {
  if (unknown.empty()) return;
  std::vector<std::pair<Word, Word>> mine(state_.program->kinds.size());
  for (const Piece& piece : pieces_) {
    if (piece.allegiance != Allegiance::mine) continue;
    mine[piece.kind].first += piece.strength;
    ++mine[piece.kind].second;
  }
  for (const PieceId id : unknown) {
    const auto [total, count] = mine[pieces_[id].kind];
    pieces_[id].strength = count > 0 ? total / count : 1;
  }
}

void Outlook::lay_out_map() {
  const Program& program = *state_.program;
  from_place_.resize(surveyed_);
  first_neighbour_.reserve(surveyed_ + 1);
  for (const PieceId id : pieces_.ids()) {
    first_neighbour_.push_back(neighbours_.size());
    const Piece& piece = pieces_[id];
    for (const RelationId way :
         piece.place == id ? std::span(traits_.roles.map) : std::span<const RelationId>()) {
      const Relation& relation = program.relations[way];
      const Field& field = program.fields[relation.neighbours];
      if (!program.is_a(piece.kind, field.kind)) continue;
      const bool is_open = !program.kinds[relation.kind].hidden && field.secrecy.is_public();
      const Word list = is_open ? state_.world.at(piece.thing, field.offset)
                                : read(id, relation.neighbours).value_or(empty);
      for (const Word thing : state_.world.arena.items(list)) {
        const PieceId neighbour = known(thing);
        if (neighbour != absent && pieces_[neighbour].place == neighbour) neighbours_.push_back(neighbour);
      }
    }
  }
  first_neighbour_.push_back(neighbours_.size());
  state_.spend(std::ssize(neighbours_));
}

std::span<const PieceId> Outlook::neighbours(PieceId place) const {
  return std::span(neighbours_)
      .subspan(first_neighbour_[place], first_neighbour_[place + 1] - first_neighbour_[place]);
}

Outlook::Distances Outlook::distances_from(std::vector<PieceId> reached) const {
  state_.spend(std::ssize(neighbours_));
  Distances distances(surveyed_, furthest);
  reached.reserve(surveyed_);
  for (const PieceId start : reached) distances[start] = 0;
  for (std::size_t i = 0; i < reached.size(); ++i) {
    const int next = distances[reached[i]] + 1;
    for (const PieceId neighbour : neighbours(reached[i])) {
      if (distances[neighbour] <= next) continue;
      distances[neighbour] = static_cast<std::uint8_t>(next);
      reached.push_back(neighbour);
    }
  }
  return distances;
}

int Outlook::distance(PieceId from, PieceId to) {
  if (from_place_[from].empty()) from_place_[from] = distances_from({from});
  return from_place_[from][to];
}

int Outlook::distance_to_landmark(PieceId place, int landmark) {
  if (from_landmark_[landmark].empty()) {
    const Landmark& sought = traits_.landmarks[landmark];
    std::vector<PieceId> places;
    for (PieceId id{0}; id < static_cast<int>(surveyed_); ++id) {
      const Piece& piece = pieces_[id];
      if (piece.kind == sought.kind && piece.allegiance == sought.allegiance && piece.place != absent)
        places.push_back(piece.place);
    }
    from_landmark_[landmark] = distances_from(std::move(places));
  }
  return from_landmark_[landmark][place];
}

const Frontage& Outlook::frontage_of(SideId rival) {
  if (!frontages_.empty()) return frontages_[rival];
  const PieceId home = pieces_[of_side(side_)].place;
  frontages_.assign(might_.size(), {.distance = home != absent ? furthest : 0});
  for (PieceId id{0}; id < static_cast<int>(surveyed_); ++id) {
    if (pieces_[id].place != id || pieces_[id].owner == absent) continue;
    Frontage& frontage = frontages_[pieces_[id].owner];
    for (const PieceId neighbour : neighbours(id))
      frontage.border += pieces_[neighbour].owner == side_ ? 1 : 0;
    if (home != absent) frontage.distance = std::min(frontage.distance, distance(home, id));
  }
  return frontages_[rival];
}

bool Outlook::are_neighbours(PieceId one, PieceId other) const {
  const auto is_side = [&](PieceId id) {
    return pieces_[id].kind != absent && traits_.roles.kinds[pieces_[id].kind].is_side;
  };
  if (is_side(other)) std::swap(one, other);
  if (!is_side(one) || is_side(other) || pieces_[other].place == absent) return false;
  return std::ranges::any_of(neighbours(pieces_[other].place),
                             [&](PieceId place) { return pieces_[place].owner == pieces_[one].owner; });
}

Word Outlook::count_of_mine(KindId kind) const {
  return std::count_if(
      pieces_.begin(), pieces_.begin() + static_cast<std::ptrdiff_t>(surveyed_),
      [&](const Piece& piece) { return piece.kind == kind && piece.allegiance == Allegiance::mine; });
}

}  // namespace muster::learning
