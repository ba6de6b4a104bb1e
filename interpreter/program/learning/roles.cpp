#include "program/learning/roles.hpp"

#include <algorithm>

namespace muster::learning {
namespace {

bool is_side_type(const Program& program, const Type* type) {
  return type->is(Tag::thing) && program.is_a(type->kind(), program.seating.kind);
}

std::array<KindId, 2> ends_of(const Program& program, RelationId relation) {
  const Field& neighbours = program.fields[program.relations[relation].neighbours];
  return {neighbours.kind, neighbours.type->item->kind()};
}

/// The relations that join like to like, and not sides.
std::vector<RelationId> guess_map(const Program& program) {
  std::vector<RelationId> map;
  for (const RelationId relation : program.relations.ids()) {
    const auto [from, to] = ends_of(program, relation);
    if (are_akin(program, from, to) && !are_akin(program, from, program.seating.kind))
      map.push_back(relation);
  }
  return map;
}

const Corrections::Line* correction_for(const Program& program, const Corrections& corrections, KindId kind,
                                        Role role) {
  for (; kind != absent; kind = program.kinds[kind].parent) {
    for (const Corrections::Line& line : corrections.lines) {
      if (line.kind == kind && line.role == role) return &line;
    }
  }
  return nullptr;
}

bool holds_a_place(const Program& program, const Roles& roles, const Type* type) {
  if (type->item != nullptr) type = type->item;
  if (!type->is(Tag::thing)) return false;
  for (const KindId kind : program.kinds.ids()) {
    if (roles.kinds[kind].is_place && are_akin(program, kind, type->kind())) return true;
  }
  return false;
}

/// The greater, the likelier that the field has the role; 0 if it surely has not.
int likelihood(const Program& program, const Roles& roles, KindId kind, const Field& field, Role role) {
  if (!can_serve(program, field, role) || holds_a_place(program, roles, field.type) != (role == Role::place))
    return 0;
  const int changes = field.assigned ? 1 : 0;
  if (role != Role::strength) return 1 + changes + (field.type->optional ? 0 : 2);
  const KindRoles& known = roles.kinds[kind];
  const bool is_force = known.field(Role::owner) != absent && known.field(Role::place) != absent;
  // What never changes is more likely a place's worth, and what starts at 0 and is never told, a counter.
  if (field.type->optional || (field.starts_at_zero && !(field.reported && program.kinds[kind].reported)))
    return 0;
  if (!is_force && (!field.assigned || !(known.is_place || known.is_side))) return 0;
  if (known.is_side && (field.starts_at_zero || !field.secrecy.is_public())) return 0;
  return 1 + 4 * changes + (field.starts_at_zero ? 0 : 2) + (field.kind == kind ? 1 : 0);
}

/// The first of the likeliest.
FieldId guess_field(const Program& program, const Roles& roles, KindId kind, Role role) {
  const KindRoles& known = roles.kinds[kind];
  if (known.is_its_own(role)) return absent;
  FieldId guess;
  int best = 0;
  for (const FieldId id : program.kinds[kind].fields) {
    const int score = likelihood(program, roles, kind, program.fields[id], role);
    if (score > best) guess = id;
    best = std::max(best, score);
  }
  return guess;
}

}  // namespace

bool can_serve(const Program& program, const Field& field, Role role) {
  const Type* type = field.type;
  if (field.role != Field::Role::plain) return false;
  if (role == Role::owner) return is_side_type(program, type);
  if (role == Role::place) return type->is(Tag::thing) && !is_side_type(program, type);
  const bool is_roll_call =
      type->is(Tag::list) && !type->item->is_number() && !is_side_type(program, type->item);
  return type->is_number() || type->is(Tag::bag) || is_roll_call;
}

Roles guess_roles(const Program& program, const Corrections& corrections) {
  Roles roles{.map = corrections.map ? *corrections.map : guess_map(program)};
  std::vector<KindId> places;
  for (const RelationId relation : roles.map) {
    for (const KindId end : ends_of(program, relation)) places.push_back(end);
  }
  for (const Corrections::Line& line : corrections.lines) {
    if (line.role == Role::place && line.field != absent)
      places.push_back(program.fields[line.field].type->kind());
  }
  for (const KindId kind : program.kinds.ids()) {
    roles.kinds.push_back(
        {.is_place = std::ranges::any_of(places, [&](KindId place) { return program.is_a(kind, place); }),
         .is_side = program.is_a(kind, program.seating.kind)});
  }
  for (const KindId kind : program.kinds.ids()) {
    if (program.kinds[kind].role != Kind::Role::plain) continue;
    for (const Role role : all_roles) {
      const Corrections::Line* line = correction_for(program, corrections, kind, role);
      roles.kinds[kind].fields.at(static_cast<std::size_t>(role)) =
          line != nullptr ? line->field : guess_field(program, roles, kind, role);
    }
  }
  return roles;
}

}  // namespace muster::learning
