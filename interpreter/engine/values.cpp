#include "engine/values.hpp"

#include <algorithm>

#include "program/limits.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

/// Each run of figures is padded with zeros, so that "Army 2" comes before "Army 10".
std::string sorting_key(std::string_view text) {
  constexpr std::size_t width = 20;
  constexpr std::string_view figures = "0123456789";
  std::string key = fold_text(text);
  for (std::size_t at = key.find_first_of(figures); at != std::string::npos;
       at = key.find_first_of(figures, at)) {
    const std::size_t run = std::min(key.find_first_not_of(figures, at), key.size()) - at;
    key.insert(at, width - std::min(run, width), '0');
    at += std::max(run, width);
  }
  return key;
}

}  // namespace

int compare_alphabetically(State& state, Word a, Word b) {
  constexpr std::size_t compared = 200;
  if (a == none || b == none) return static_cast<int>(a != none) - static_cast<int>(b != none);
  const std::string left = sorting_key(state.text(a).substr(0, compared));
  const std::string right = sorting_key(state.text(b).substr(0, compared));
  state.spend(std::ssize(left) + std::ssize(right));
  return static_cast<int>(left > right) - static_cast<int>(left < right);
}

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
