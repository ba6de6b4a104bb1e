#include "program/learning/traits.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace muster::learning {
namespace {

using Test = Trait::Test;

// These bound the work of a decision, whatever the campaign. docs/limits.md gives them.
constexpr std::size_t most_field_traits = 64;
constexpr std::size_t most_landmarks = 12;
constexpr std::size_t most_told_apart = 20;
constexpr std::size_t most_item_means = 4;

bool is_countable(const Type* type) { return type->is_number() || type->is_collection(); }

std::vector<ThingId> things_of(const Program& program, KindId kind) {
  std::vector<ThingId> things;
  for (const ThingId thing : program.things.ids()) {
    if (program.is_a(program.things[thing].kind, kind)) things.push_back(thing);
  }
  return things;
}

/// The kind of the thing that it is, or of those that it holds; absent if there is none.
KindId kind_named_by(const Type* type) {
  if (type->is(Tag::list) || type->is(Tag::bag)) type = type->item;
  return type->is(Tag::thing) ? type->kind() : KindId();
}

class TraitLister {
 public:
  TraitLister(const Program& program, const Traits& traits, KindId kind)
      : program_(program), traits_(traits), kind_(kind) {}

  std::vector<Trait> list() {
    add_identity();
    add_fields();
    add_ties();
    if (any_heir([](const KindRoles& roles) { return roles.is_on_map(); })) add_surroundings();
    return std::move(listed_);
  }

 private:
  template <class Holds>
  [[nodiscard]] bool any_heir(const Holds& holds) const {
    for (const KindId kind : program_.kinds.ids()) {
      if (program_.is_a(kind, kind_) && holds(traits_.roles.kinds[kind])) return true;
    }
    return false;
  }
  [[nodiscard]] bool is_owned() const {
    return any_heir(
        [](const KindRoles& roles) { return roles.is_side || roles.field(Role::owner) != absent; });
  }
  void add(Test test, std::string name, FieldId field = absent, int detail = 0) {
    // Two heirs may have fields of one name.
    if (find_named(listed_, name) == absent) listed_.push_back({test, std::move(name), field, detail});
  }

  void add_identity() {
    for (const Allegiance whose : {Allegiance::mine, Allegiance::rivals}) {
      const auto index = static_cast<int>(whose);
      if (is_owned()) add(Test::allegiance, fmt::format("is {}", allegiance_names.at(index)), absent, index);
    }
    for (const KindId heir : program_.kinds.ids()) {
      if (heir != kind_ && program_.is_a(heir, kind_) && listed_.size() < most_told_apart)
        add(Test::is_kind, "is of kind " + program_.kinds[heir].name, absent, heir);
    }
    const std::vector<ThingId> things = things_of(program_, kind_);
    if (things.size() > most_told_apart || traits_.roles.kinds[kind_].is_place) return;
    for (const ThingId thing : things)
      add(Test::is_thing, "is named " + program_.things[thing].name, absent, thing);
  }

  void add_fields() {
    const std::size_t most = listed_.size() + most_field_traits;
    for (const FieldId id : program_.fields.ids()) {
      if (are_akin(program_, program_.fields[id].kind, kind_) && listed_.size() < most) add_field(id);
    }
    const bool is_spied_on = traits_.roles.kinds[kind_].is_place || program_.kinds[kind_].hidden;
    for (FactId id{0}; is_spied_on && id < static_cast<int>(program_.named_facts); ++id) {
      const Fact& fact = program_.facts[id];
      if (fact.field == absent && is_countable(fact.type) && listed_.size() < most)
        add(Test::sighting, "sighted " + fact.name, absent, id);
    }
    if (listed_.size() > most) listed_.resize(most);
  }

  void add_field(FieldId id) {
    const Field& field = program_.fields[id];
    const Type* type = field.type;
    const KindId named = kind_named_by(type);
    const bool is_secret = field.secrecy.rule == Secrecy::Rule::umpire && traits_.fact_of[id] == absent;
    const bool is_coordinates = type->is(Tag::list) && type->item->is_number() && !field.assigned;
    if (is_secret || is_coordinates || field.role == Field::Role::links) return;
    if (field.role == Field::Role::effects) return add(Test::is_set, field.name, id);
    if (type->is(Tag::boolean)) return add(Test::is_set, "has " + field.name, id);
    if (is_countable(type)) add(Test::amount, "amount of " + field.name, id);
    if (type->is(Tag::enumeration)) {
      const std::vector<Member>& members = program_.enumerations[type->index].members;
      for (int i = 0; i < std::min<int>(std::ssize(members), most_members_noticed); ++i)
        add(Test::is_member, fmt::format("{} is {}", field.name, members[i].name), id, i);
    }
    if (named == absent || id == traits_.roles.kinds[kind_].field(Role::owner)) return;
    if (type->optional && !type->is_collection()) add(Test::is_set, "has " + field.name, id);
    if (traits_.roles.kinds[named].is_side) return add(Test::names_me, field.name + " names me", id);
    if (type->is_collection() && !traits_.roles.kinds[named].is_place) add_item_means(id, named);
  }

  void add_item_means(FieldId list, KindId kind) {
    const std::size_t most = listed_.size() + most_item_means;
    for (const FieldId id : program_.kinds[kind].fields) {
      const Field& field = program_.fields[id];
      if ((field.type->is_number() || field.type->is(Tag::boolean)) && listed_.size() < most)
        add(Test::item_mean, fmt::format("mean {} of {}", field.name, program_.fields[list].name), list, id);
    }
  }

  void add_ties() {
    const bool is_side = traits_.roles.kinds[kind_].is_side;
    const std::size_t most = listed_.size() + most_told_apart;
    for (const FieldId id : program_.kinds[program_.seating.kind].fields) {
      const Field& field = program_.fields[id];
      const KindId named = kind_named_by(field.type);
      if (named == absent || field.lists_instances() || listed_.size() >= most) continue;
      if (are_akin(program_, named, kind_)) {
        add(Test::named_by_me, "is my " + field.name, id);
        if (is_owned() && !is_side) add(Test::named_by_owner, "is its owner's " + field.name, id);
      } else if (is_owned() && traits_.roles.kinds[named].is_side) {
        add(Test::owner_named_by_me, "owner is my " + field.name, id);
      }
    }
    if (!is_owned()) return;
    add(Test::owners_lead, "owner's lead over me");
    add(Test::owner_leads, "owner leads");
    add(Test::owners_might, "owner's strength against mine");
    if (traits_.roles.map.empty()) return;
    add(Test::owners_border, "length of my border with its owner");
    add(Test::owners_distance, "distance from my side to its owner's land");
  }

  void add_surroundings() {
    for (const Allegiance whose : all_allegiances) {
      const auto index = static_cast<int>(whose);
      add(Test::strength_here, fmt::format("strength here, {}", allegiance_names.at(index)), absent, index);
      add(Test::strength_nearby, fmt::format("strength next door, {}", allegiance_names.at(index)), absent,
          index);
    }
    add(Test::open_borders, "neighbours that I do not hold");
    for (int i = 0; i < std::ssize(traits_.landmarks); ++i) {
      add(Test::landmark_here, "at " + traits_.landmarks[i].name, absent, i);
      add(Test::landmark_distance, "distance to " + traits_.landmarks[i].name, absent, i);
    }
  }

  const Program& program_;
  const Traits& traits_;
  KindId kind_;
  std::vector<Trait> listed_;
};

bool has_things(const Program& program, KindId kind) {
  return program.kinds[kind].created || std::ranges::count(program.things, kind, &Thing::kind) > 0;
}

void add_landmarks(const Program& program, KindId kind, Traits& traits) {
  const KindRoles& roles = traits.roles.kinds[kind];
  const FieldId owner = roles.field(Role::owner);
  if (!roles.is_on_map() || (owner == absent && !roles.is_side)) return;
  for (const Allegiance whose : all_allegiances) {
    const bool is_possible =
        whose != Allegiance::nobodys || (owner != absent && program.fields[owner].type->optional);
    if (!is_possible || traits.landmarks.size() == most_landmarks) continue;
    const std::string_view whose_name =
        whose == Allegiance::mine ? "my" : allegiance_names.at(static_cast<int>(whose));
    traits.landmarks.push_back({kind, whose, fmt::format("{} {}", whose_name, program.kinds[kind].name)});
  }
}

std::vector<Trait> situation_traits(const Program& program, const Traits& traits) {
  std::vector<Trait> listed{{Test::progress, "share of the game gone"},
                            {Test::first_turn, "first turn"},
                            {Test::last_turn, "last turn"},
                            {Test::endgame, "last fifth of the game"},
                            {Test::leading, "I lead"},
                            {Test::lead, "my lead"},
                            {Test::might, "my strength against the strongest rival's"}};
  for (const GlobalId id : program.globals.ids()) {
    const Global& global = program.globals[id];
    if (global.role != Global::Role::counter || !global.type->is(Tag::enumeration)) continue;
    const std::vector<Member>& members = program.enumerations[global.type->index].members;
    for (int i = 0; i < std::min<int>(std::ssize(members), most_members_noticed); ++i)
      listed.push_back(
          {Test::counter_is, fmt::format("{} is {}", global.name, members[i].name), absent, i, id});
  }
  for (const Landmark& landmark : traits.landmarks) {
    if (landmark.allegiance == Allegiance::mine && !traits.roles.kinds[landmark.kind].is_side)
      listed.push_back({Test::holding_count, "count of " + landmark.name, absent, landmark.kind});
  }
  for (Trait trait : traits.of_kind[program.seating.kind]) {
    if (trait.test == Test::allegiance) continue;
    trait.name = "my side: " + trait.name;
    listed.push_back(std::move(trait));
  }
  return listed;
}

}  // namespace

Traits::Traits(const Program& program, Roles guessed) : roles(std::move(guessed)) {
  while (fact_of.size() < program.fields.size()) fact_of.emplace_back();
  for (FactId id{0}; id < static_cast<int>(program.named_facts); ++id) {
    const Fact& fact = program.facts[id];
    if (fact.field != absent && fact.type->tag == program.fields[fact.field].type->tag)
      fact_of[fact.field] = id;
  }
  for (const KindId kind : program.kinds.ids()) {
    if (!(roles.kinds[kind].is_side || roles.kinds[kind].is_on_map()) || !has_things(program, kind)) continue;
    followed.push_back(kind);
    add_landmarks(program, kind, *this);
  }
  for (const KindId kind : program.kinds.ids()) of_kind.push_back(TraitLister(program, *this, kind).list());
  of_situation = situation_traits(program, *this);
}

}  // namespace muster::learning
