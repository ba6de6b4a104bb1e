#include "engine/identity.hpp"

#include <fmt/format.h>

namespace muster {
namespace {

/// Without its kind, so that a thing whose key is its name rolls as it did in game format 1.
std::string short_identity(State& state, Word thing) {
  const std::string whole = identity_of(state, thing);
  return whole.substr(whole.find('.') + 1);
}

/// The first side among its fields, or else the first thing.
Word origin_of(State& state, Word thing) {
  const Program& program = *state.program;
  Word origin = none;
  for (const FieldId index : program.kinds[state.world.kind_of(thing)].fields) {
    const Field& field = program.fields[index];
    const Word value = state.world.at(thing, field.offset);
    if (!field.type->is(Tag::thing) || !state.world.exists(value)) continue;
    if (program.is_a(field.type->kind(), program.seating.kind)) return value;
    if (origin == none) origin = value;
  }
  return origin;
}

}  // namespace

std::string data_identity(std::string_view kind, std::string_view key) {
  return fmt::format("{}.{}", kind, key);
}

std::string identity_of(State& state, Word thing) {
  World& world = state.world;
  const Program& program = *state.program;
  if (const auto kept = world.identities.find(thing); kept != world.identities.end()) return kept->second;
  if (const Thing* data = program.data_of(thing))
    return data_identity(program.kinds[data->kind].name, data->name);
  if (!world.exists(thing)) return {};
  const Kind& kind = program.kinds[world.kind_of(thing)];
  if (kind.role == Kind::Role::plain) return kind.name + '.';  // its fields are still being filled in
  std::string ends = short_identity(state, world.at(thing, link_from));
  if (kind.role == Kind::Role::link) ends += ", " + short_identity(state, world.at(thing, link_to));
  return fmt::format("{0}.{0}({1})", kind.name, ends);
}

void give_identity(State& state, Word thing) {
  constexpr std::int64_t steps_to_identify = 25;
  state.spend(steps_to_identify);
  const std::string& kind = state.program->kinds[state.world.kind_of(thing)].name;
  const std::uint64_t key =
      mix(mix(mix(state.clock.turn), kind), identity_of(state, origin_of(state, thing)));
  state.world.identities[thing] = fmt::format("{}.#{:x}", kind, mix(key + state.things_made[key]++));
}

std::string key_of(State& state, Word value, const Type* type) {
  if (value == none) return "none";
  switch (type == nullptr ? Tag::integer : type->tag) {
    case Tag::text: return {};
    case Tag::boolean: return value != 0 ? "yes" : "no";
    case Tag::enumeration: return state.program->enumerations[type->index].members[value].name;
    case Tag::thing: return short_identity(state, value);
    default: break;
  }
  if (type == nullptr || !type->is_boxed()) return std::to_string(value);
  std::string key = "[";
  const std::span<const Word> items = state.world.arena.items(value);
  for (std::size_t i = 0; i < items.size(); ++i)
    key += key_of(state, items[i], type_of_item(*state.program, type, i)) + ',';
  return key + ']';
}

}  // namespace muster
