#include "publish/view/lens.hpp"

#include <array>

#include "engine/describe.hpp"
#include "engine/machine/machine.hpp"
#include "engine/secrecy.hpp"

namespace muster {

bool Lens::sees(Word thing) const {
  return thing != none && state.world.exists(thing) && includes(audience_of(state, thing), viewer);
}

Glimpse Lens::field(Word thing, const Field& field) const {
  try {
    return {visible_field(state, thing, field, viewer), field.type};
  } catch (const Unseen&) {
    return {};
  }
}

Glimpse Lens::call(int function, std::span<const Word> arguments) const {
  try {
    return {evaluate(state, function, arguments, viewer), program().functions[function].result};
  } catch (const Unseen&) {
    return {};
  }
}

std::vector<Word> Lens::rows(const View& view) const {
  const Glimpse list = call(view.rows, std::array{state.side_thing(viewer)});
  return list.value == none ? std::vector<Word>{} : state.world.arena.copy(list.value);
}

Glimpse Lens::cell(const Column& column, Word row) const {
  return call(column.function, std::array{state.side_thing(viewer), row});
}

std::string Lens::text(Glimpse glimpse) const {
  if (glimpse.value == none) return {};
  if (glimpse.is(Tag::boolean)) return glimpse.value != 0 ? "yes" : "";
  const bool is_collection = glimpse.is(Tag::list) || glimpse.is(Tag::bag) || glimpse.is(Tag::map);
  if (is_collection && state.world.arena.items(glimpse.value).empty()) return {};
  return describe(state, glimpse.value, glimpse.type, viewer);
}

int Lens::side(Glimpse glimpse) const {
  if (!glimpse.is(Tag::thing) || !sees(glimpse.value)) return absent;
  const bool is_side = program().is_a(state.world.kind_of(glimpse.value), program().seating.kind);
  return is_side ? state.side_of(glimpse.value) : absent;
}

bool is_position(const Field& field) {
  return field.name == "position" && field.type->is(Tag::list) && field.type->item->is(Tag::integer);
}

}  // namespace muster
