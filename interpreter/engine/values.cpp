#include "engine/values.hpp"

#include "program/limits.hpp"

namespace muster {

bool same_value(const State& state, Word a, Word b, const Type* type) {
  if (a == b) return true;
  if (type == nullptr || !type->is_boxed() || a == none || b == none) return false;
  if (type->is(Tag::text)) return state.text(a) == state.text(b);
  const auto left = state.world.arena.items(a);
  const auto right = state.world.arena.items(b);
  if (left.size() != right.size()) return false;
  for (std::size_t i = 0; i < left.size(); ++i) {
    if (!same_value(state, left[i], right[i], type_of_item(*state.program, type, i))) return false;
  }
  return true;
}

std::size_t whole_size(const State& state, Word value, const Type* type) {
  if (type == nullptr || !type->is_boxed() || value == none) return 0;
  if (type->is(Tag::text)) return state.text(value).size() / sizeof(Word);
  const auto items = state.world.arena.items(value);
  std::size_t size = items.size();
  if (!state.program->is_nested(type)) return size;
  for (std::size_t i = 0; i < items.size() && size <= limits::items; ++i)
    size += whole_size(state, items[i], type_of_item(*state.program, type, i));
  return size;
}

}  // namespace muster
