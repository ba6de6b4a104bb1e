#include "publish/view/lens.hpp"

#include <array>

#include "engine/describe.hpp"
#include "engine/machine/machine.hpp"
#include "engine/secrecy.hpp"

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

VisibleValue Lens::call(int function, std::span<const Word> arguments) const {
  try {
    return {evaluate(state, function, arguments, viewer), program().functions[function].result};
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

std::string Lens::text(VisibleValue visible_value) const {
  if (visible_value.value == none) return {};
  if (visible_value.is(Tag::boolean)) return visible_value.value != 0 ? "yes" : "";
  const bool is_collection =
      visible_value.is(Tag::list) || visible_value.is(Tag::bag) || visible_value.is(Tag::map);
  if (is_collection && state.world.arena.items(visible_value.value).empty()) return {};
  return describe(state, visible_value.value, visible_value.type, viewer);
}

int Lens::side(VisibleValue visible_value) const {
  if (!visible_value.is(Tag::thing) || !sees(visible_value.value)) return absent;
  const bool is_side = program().is_a(state.world.kind_of(visible_value.value), program().seating.kind);
  return is_side ? state.side_of(visible_value.value) : absent;
}

bool is_position(const Field& field) {
  return field.name == "position" && field.type->is(Tag::list) && field.type->item->is(Tag::integer);
}

}  // namespace muster
