// Ranges and text.
#include <fmt/core.h>

#include "engine/natives/natives.hpp"
#include "engine/secrecy.hpp"
#include "engine/values.hpp"
#include "engine/words/describe.hpp"
#include "program/limits.hpp"

namespace muster::natives {
namespace {

/// Where the value was to be stored, if the rules say.
std::string destination(const NativeCall& call) {
  if (call.arguments.size() == 1) return {};
  const std::string of = call[2] == none ? "" : " of " + name_of(call.state, call[2], the_umpire);
  return fmt::format(", for {}{}", call.text(1), of);
}

void check_within(const NativeCall& call, Word value, const Type* type) {
  if (value == none || type == nullptr) return;
  if (type->is(Tag::integer) && (value < type->low || value > type->high))
    throw RuleError(
        fmt::format("{} is outside the range {}{}", value, call.program().name_of(type), destination(call)));
  if (type->item == nullptr) return;
  const std::span<const Word> items = call.state.world.arena.items(value);
  call.spend(items.size());
  for (std::size_t i = 0; i < items.size(); ++i)
    check_within(call, items[i], type_of_item(call.program(), type, i));
}

}  // namespace

Word check_range(const NativeCall& call) {
  check_within(call, call[0], call.type());
  return call[0];
}

Word compare_texts(const NativeCall& call) { return compare_alphabetically(call.state, call[0], call[1]); }

Word format(const NativeCall& call) {
  const Viewer viewer = call.fiber.viewer;
  const bool is_gone = call.type()->is(Tag::thing) && call[0] != none && !call.world().exists(call[0]);
  if (is_gone && any_sighting(call.state, call[0], viewer) == nullptr &&
      is_known(call.state, call[0], call.type(), viewer))
    World::missing(call[0]);
  MarkedText text = marked_text(call.state, call[0], call.type(), viewer);
  call.spend(text.text.size() / 2);
  return store_text(call.state, std::move(text));
}

Word join_texts(const NativeCall& call) {
  MarkedText text;
  for (std::size_t i = 0; i < call.arguments.size() && text.text.size() <= limits::items; ++i)
    text += call.marked(i);
  return store_text(call.state, std::move(text));
}

Word joined(const NativeCall& call) {
  MarkedText text;
  const std::vector<Word> items = call.copy(0);
  call.spend(items.size());
  for (std::size_t i = 0; i < items.size() && text.text.size() <= limits::items; ++i) {
    if (i > 0) text += call.marked(1);
    text += marked_text(call.state, items[i], call.type(), call.fiber.viewer);
  }
  return store_text(call.state, std::move(text));
}

Word fail(const NativeCall& call) { throw RuleError(call.text(0)); }

}  // namespace muster::natives
