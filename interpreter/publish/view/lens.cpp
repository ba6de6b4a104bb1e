#include "publish/view/lens.hpp"

#include <array>

#include "engine/machine/machine.hpp"
#include "engine/secrecy.hpp"
#include "engine/words/describe.hpp"

namespace muster {

bool Lens::sees(Word thing) const {
  return thing != none && state.world.exists(thing) && includes(audience_of(state, thing), viewer);
}

VisibleValue Lens::field(Word thing, const Field& field) const {
  try {
    return {visible_field(state, thing, field, viewer), field.type};
  } catch (const Unseen&) {
    return {};
  }
}

VisibleValue Lens::call(FunctionId function, std::span<const Word> arguments) const {
  try {
    return {evaluate_as(state, function, arguments, viewer), program().functions[function].result};
  } catch (const Unseen&) {
    return {};
  }
}

std::vector<Word> Lens::rows(const View& view) const {
  const VisibleValue list = call(view.rows, std::array{state.side_thing(viewer)});
  return list.value == none ? std::vector<Word>{} : state.world.arena.copy(list.value);
}

VisibleValue Lens::cell(const Column& column, Word row) const {
  return call(column.function, std::array{state.side_thing(viewer), row});
}

std::string Lens::text(VisibleValue seen) const {
  if (seen.value == none || shows_nothing(state, seen.value, seen.type, viewer)) return {};
  if (seen.is(Tag::boolean)) return seen.value != 0 ? "yes" : "";
  return describe(state, seen.value, seen.type, viewer);
}

SideId Lens::side(VisibleValue seen) const {
  if (!seen.is(Tag::thing) || !sees(seen.value)) return {};
  const bool is_side = program().is_a(state.world.kind_of(seen.value), program().seating.kind);
  return is_side ? state.side_of(seen.value) : SideId();
}

const Field* owner_field(const Program& program, KindId kind) {
  for (const FieldId index : program.kinds[kind].fields) {
    const Field& field = program.fields[index];
    if (field.type->is(Tag::thing) && field.type->index == program.seating.kind) return &field;
  }
  return nullptr;
}

bool is_position(const Field& field) {
  return field.name == "position" && field.type->is(Tag::list) && field.type->item->is(Tag::integer);
}

}  // namespace muster
