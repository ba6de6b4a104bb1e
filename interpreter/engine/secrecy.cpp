#include "engine/secrecy.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/machine/machine.hpp"
#include "engine/words/describe.hpp"

namespace muster {
namespace {

Audience audience_by_rule(State& state, FunctionId rule, Word thing) try {
  return evaluate(state, rule, {&thing, 1});
} catch (RuleError& error) {
  if (thing != none && !error.calls.empty())
    error.calls.back().name += " of " + name_of(state, thing, the_umpire);
  // Such a rule may fail only when a side looks, and so be found no other way.
  const bool is_open = thing == none || !state.program->kinds[state.world.kind_of(thing)].hidden;
  if (is_open) error.open_place = state.program->functions[rule].span;
  throw;
}

Audience audience_by(State& state, Secrecy secrecy, Word thing) {
  // An order that brings something into sight must not show it before the order has really run.
  if (State* real = state.options.rehearsed_from; real != nullptr && !secrecy.is_public()) {
    const bool is_real = row_of(thing) < std::ssize(real->world.rows) && real->world.exists(thing);
    if (thing == none || is_real) return audience_by(*real, secrecy, thing);
    if (secrecy.rule == Secrecy::Rule::function) return everyone;  // it is made of what its maker knows
  }
  switch (secrecy.rule) {
    case Secrecy::Rule::open: return everyone;
    case Secrecy::Rule::umpire: return only_umpire;
    case Secrecy::Rule::self: return only(state.viewer_of(thing));
    case Secrecy::Rule::field: {
      const Word side = state.world.at(thing, secrecy.index);
      return state.world.exists(side) ? only(state.side_of(side)) : only_umpire;
    }
    case Secrecy::Rule::function: return audience_by_rule(state, secrecy.function(), thing);
  }
  return only_umpire;
}

/// A quick way to the usual answer. False means only that the rules must be asked in full.
bool is_an_owner(State& state, Word thing, const Field& field, Viewer viewer) {
  World& world = state.world;
  if (!field.owners || state.options.rehearsed_from != nullptr || !world.exists(thing)) return false;
  return std::ranges::all_of(*field.owners, [&](int offset) {
    const Word side = world.at(thing, offset);
    return world.exists(side) && world.at(side, header_number) == viewer.code();
  });
}

/// The items of `list` whose counterparts in `judged` the viewer sees.
Word visible_part(State& state, Word list, Word judged, Viewer viewer) {
  Arena& arena = state.world.arena;
  std::vector<Word> kept;
  for (std::size_t i = 0; i < arena.items(list).size(); ++i) {
    if (includes(audience_of(state, arena.items(judged)[i]), viewer)) kept.push_back(arena.items(list)[i]);
  }
  return kept.size() == arena.items(list).size() ? list : arena.add(kept);
}

}  // namespace

Audience audience_of(State& state, Word thing) {
  World& world = state.world;
  const Kind* kind = &state.program->kinds[world.kind_of(thing)];
  if (!kind->hidden) return everyone;
  Audience audience = audience_by(state, kind->secrecy, thing);
  if (kind->role == Kind::Role::effect) return audience & audience_of(state, world.at(thing, effect_subject));
  if (kind->role == Kind::Role::link) {
    return audience & audience_of(state, world.at(thing, link_from)) &
           audience_of(state, world.at(thing, link_to));
  }
  while (kind->parent != absent) {
    kind = &state.program->kinds[kind->parent];
    audience &= audience_by(state, kind->secrecy, thing);
  }
  return audience;
}

Audience audience_of(State& state, Word thing, const Field& field) {
  return audience_of(state, thing) & audience_by(state, field.secrecy, thing);
}

Audience audience_of(State& state, const Global& global) { return audience_by(state, global.secrecy, none); }

std::vector<Word> visible_things(State& state, KindId kind, Viewer viewer) {
  const Program& program = *state.program;
  const std::vector<Word>& members = state.world.members(kind);
  const bool sees_all = viewer == the_umpire || !program.kinds[kind].hidden;
  const bool has_sides = program.is_a(kind, program.seating.kind) || program.is_a(program.seating.kind, kind);
  if (sees_all && !has_sides) return members;
  std::vector<Word> visible;
  visible.reserve(members.size());
  for (const Word thing : members) {
    if (has_sides && state.world.is_knocked_out(thing)) continue;
    if (sees_all || includes(audience_of(state, thing), viewer)) visible.push_back(thing);
  }
  return visible;
}

const Sighting* any_sighting(const State& state, Word thing, Viewer viewer) {
  for (SideId side{0}; side < std::ssize(state.seats); ++side) {
    const auto found = state.world.sightings.lower_bound({side, thing, FactId(0)});
    if (found == state.world.sightings.end() || !includes(only(side), viewer)) continue;
    if (std::get<0>(found->first) == side && std::get<1>(found->first) == thing) return &found->second;
  }
  return nullptr;
}

Word visible_field(State& state, Word thing, const Field& field, Viewer viewer) {
  const Program& program = *state.program;
  if (viewer == the_umpire) return state.world.at(thing, field.offset);
  // To a side, a hidden thing that is gone must look just like one that is out of sight.
  const bool may_be_gone = program.kinds[field.kind].hidden && !state.world.exists(thing);
  if (may_be_gone ||
      (!is_an_owner(state, thing, field, viewer) && !includes(audience_of(state, thing, field), viewer))) {
    throw Unseen(
        fmt::format("this side cannot see the {} of that {}", field.name, program.kinds[field.kind].name));
  }
  const Word value = state.world.at(thing, field.offset);
  if (value == empty) return value;
  if (field.role == Field::Role::neighbours) {
    const Word links =
        state.world.at(thing, program.fields[program.relations[field.relation()].links].offset);
    return visible_part(state, value, links, viewer);
  }
  return field.lists_instances() ? visible_part(state, value, value, viewer) : value;
}

}  // namespace muster
