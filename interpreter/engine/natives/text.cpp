// Numbers, dice as values, and text.
#include <fmt/core.h>

#include "engine/describe.hpp"
#include "engine/machine/arithmetic.hpp"
#include "engine/natives/natives.hpp"
#include "engine/secrecy.hpp"
#include "program/limits.hpp"

namespace muster::natives {
namespace {

Word checked_dice(Dice dice) {
  if (!dice.fits()) {
    throw RuleError(fmt::format("a roll is at most {} dice of 1 to {} sides, times 1 to {}, plus or minus {}",
                                Dice::max_count, Dice::max_sides, Dice::max_factor, Dice::max_bonus));
  }
  return pack(dice);
}

void check_within(const NativeCall& call, Word value, const Type* type) {
  if (value == none || type == nullptr) return;
  if (type->is(Tag::integer) && (value < type->low || value > type->high))
    throw RuleError(fmt::format("{} is outside the range {}", value, call.program().name_of(type)));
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

Word make_dice(const NativeCall& call) { return checked_dice({.count = call[0], .sides = call[1]}); }

Word adjust_dice(const NativeCall& call) {
  Dice dice = unpack(call[0]);
  dice.factor = checked_product(dice.factor, call[1]);
  dice.bonus = checked_sum(checked_product(dice.bonus, call[1]), call[2]);
  return checked_dice(dice);
}

Word format(const NativeCall& call) {
  const bool is_gone = call.type()->is(Tag::thing) && call[0] != none && !call.world().exists(call[0]);
  if (is_gone && any_sighting(call.state, call[0], call.fiber.viewer) == nullptr) World::missing(call[0]);
  const std::string text = describe(call.state, call[0], call.type(), call.fiber.viewer);
  call.spend(text.size() / 2);
  return call.arena().add_text(text);
}

Word join_texts(const NativeCall& call) {
  std::string text;
  for (std::size_t i = 0; i < call.arguments.size() && text.size() <= limits::items; ++i)
    text += call.state.text(call[i]);
  return call.arena().add_text(text);
}

Word joined(const NativeCall& call) {
  std::string text;
  const std::vector<Word> items = call.copy(0);
  call.spend(items.size());
  for (std::size_t i = 0; i < items.size() && text.size() <= limits::items; ++i) {
    if (i > 0) text += call.state.text(call[1]);
    text += describe(call.state, items[i], call.type(), call.fiber.viewer);
  }
  return call.arena().add_text(text);
}

Word fail(const NativeCall& call) { throw RuleError(call.text(0)); }

}  // namespace muster::natives
