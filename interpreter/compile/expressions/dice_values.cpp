#include "compile/expressions/dice_values.hpp"

#include <fmt/core.h>

#include "compile/expressions/expressions.hpp"

namespace muster {
namespace {

Expr constant_dice(Body& body, const std::optional<Dice>& dice, Span span) {
  return dice ? body.constant(pack(*dice), dice_type)
              : body.error(span, "these dice cannot be rolled", std::string(special_dice_limits));
}

Expr read_dice(Body& body, Expr dice, Dice::Reading reading, Expr number, Span span) {
  if (dice->failed() || number->failed()) return body.failure();
  if (dice->is(Shape::constant) && number->is(Shape::constant))
    return constant_dice(body, read_as(unpack(dice->k), reading, number->k), span);
  return body.native(Native::read_dice, dice_type, {dice, number}, static_cast<Word>(reading));
}

Expr lower_kept(Body& body, ast::Pool node, const Node& kept, Dice::Reading reading) {
  Sequence sequence(body);
  const Expr number = sequence.bind(lower_as(body, kept, int_type));
  const Expr dice = lower_as(body, node.dice(), dice_type);
  if (number->is(Shape::constant) && dice->is(Shape::constant) && dice->k != 0 &&
      (number->k < 1 || number->k > unpack(dice->k).count))
    return body.error(kept.span, fmt::format("{} of these dice cannot be kept", number->k),
                      "Say how many are kept, and then how many are rolled: `best 3 of 4d6`.");
  return sequence.finish(read_dice(body, dice, reading, number, node.span()));
}

}  // namespace

void warn_of_d66(Compilation& compilation, const Dice& dice, Span span) {
  if (dice.sides != 66 && dice.sides != 666) return;
  compilation.diagnostics().warning(
      span, fmt::format("a d{0} is one die with {0} sides", dice.sides),
      fmt::format("For a d6 in each place, write `{}`. For one die of that size, write `dice(1, {})`.",
                  dice.sides == 66 ? "2d6 as tens and units" : "3d6 as digits", dice.sides));
}

Expr lower_dice(Body& body, const Node& node) {
  const std::optional<Dice> dice = parse_dice(node.text);
  if (!dice || dice->count == 0) {
    return body.error(
        node.span, "these dice cannot be rolled",
        fmt::format("A roll is 1 to {} dice, of 1 to {} sides.", Dice::max_count, Dice::max_sides));
  }
  warn_of_d66(body.compilation, *dice, node.span);
  return body.constant(pack(*dice), dice_type);
}

Expr lower_pool(Body& body, ast::Pool node) {
  using enum Dice::Reading;
  if (node.best() != nullptr) return lower_kept(body, node, *node.best(), best);
  if (node.worst() != nullptr) return lower_kept(body, node, *node.worst(), worst);
  Expr dice = lower_as(body, node.dice(), dice_type);
  if (dice->is_constant(0)) return body.failure();  // what was not dice has been reported
  if (node.explodes()) {
    dice = dice->is(Shape::constant) ? constant_dice(body, exploding(unpack(dice->k)), node.span())
                                     : body.native(Native::explode_dice, dice_type, {dice});
  }
  if (node.is_digits()) return read_dice(body, dice, digits, body.number(0), node.span());
  if (node.hitting() == nullptr) return dice;
  return read_dice(body, dice, node.hits_low() ? low_hits : hits, lower_as(body, *node.hitting(), int_type),
                   node.span());
}

Expr adjusted_dice(Body& body, Expr dice, Expr factor, Expr bonus) {
  const auto is_small = [](Expr e) {
    return e->is(Shape::constant) && e->k > -Dice::max_bonus && e->k < Dice::max_bonus;
  };
  if (dice->is(Shape::constant) && is_small(factor) && is_small(bonus)) {
    Dice folded = unpack(dice->k);
    folded.factor *= factor->k;
    folded.bonus = folded.bonus * factor->k + bonus->k;
    if (folded.fits()) return body.constant(pack(folded), dice->type);
    if (!folded.is_plain()) return constant_dice(body, std::nullopt, body.at);
  }
  return body.native(Native::adjust_dice, dice->type, {dice, factor, bonus});
}

Expr combined_dice(Body& body, Expr left, Expr right, bool subtracts, Span span) {
  if (left->is(Shape::constant) && right->is(Shape::constant))
    return constant_dice(body, combined(unpack(left->k), unpack(right->k), subtracts), span);
  return body.native(Native::combine_dice, dice_type, {left, right}, subtracts ? 1 : 0);
}

}  // namespace muster
