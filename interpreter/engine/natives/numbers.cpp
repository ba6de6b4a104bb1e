// Decimals, dates, and dice as values.
#include <fmt/core.h>

#include <limits>

#include "engine/machine/arithmetic.hpp"
#include "engine/natives/natives.hpp"
#include "program/dates.hpp"
#include "program/dice.hpp"

namespace muster::natives {
namespace {

Word checked_dice(const std::optional<Dice>& dice) {
  if (dice && dice->fits()) return pack(*dice);
  if (!dice || !dice->is_plain())
    throw RuleError("these dice cannot be rolled. " + std::string(special_dice_limits));
  throw RuleError(fmt::format("a roll is at most {} dice of 1 to {} sides, times 1 to {}, plus or minus {}",
                              Dice::max_count, Dice::max_sides, Dice::max_factor, Dice::max_bonus));
}

}  // namespace

Word make_dice(const NativeCall& call) { return checked_dice(Dice{.count = call[0], .sides = call[1]}); }

Word adjust_dice(const NativeCall& call) {
  Dice dice = unpack(call[0]);
  dice.factor = checked_product(dice.factor, call[1]);
  dice.bonus = checked_sum(checked_product(dice.bonus, call[1]), call[2]);
  return checked_dice(dice);
}

Word read_dice(const NativeCall& call) {
  return checked_dice(read_as(unpack(call[0]), static_cast<Dice::Reading>(call.k), call[1]));
}

Word explode_dice(const NativeCall& call) { return checked_dice(exploding(unpack(call[0]))); }

Word combine_dice(const NativeCall& call) {
  return checked_dice(combined(unpack(call[0]), unpack(call[1]), call.k != 0));
}

// The product may be too large for a word although the result is not.
Word scale(const NativeCall& call) {
  using Wide = __int128;
  if (call[2] == 0) division_by_zero();
  const Wide sign = call[2] < 0 ? -1 : 1;
  const Wide above = sign * call[0] * call[1];
  const Wide below = sign * call[2];
  const Wide left_over = (above % below + below) % below;
  const auto rounding = static_cast<Rounding>(call.k);
  const bool goes_up =
      rounding == Rounding::up ? left_over > 0 : rounding == Rounding::nearest && 2 * left_over >= below;
  const Wide result = (above - left_over) / below + (goes_up ? 1 : 0);
  if (result <= none || result > std::numeric_limits<Word>::max()) overflow();
  return static_cast<Word>(result);
}

Word check_date(const NativeCall& call) {
  if (!is_a_date(call[0])) throw RuleError("a date must lie in the years 1 to 9999");
  return call[0];
}

Word date_part(const NativeCall& call) { return part_of_date(call[0], static_cast<DatePart>(call.k)); }

}  // namespace muster::natives
