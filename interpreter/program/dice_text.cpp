// Dice as they are written.
#include <fmt/core.h>

#include <charconv>

#include "program/dice.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

/// Reads text that is in lower case and has no spaces.
class DiceParser {
 public:
  explicit DiceParser(std::string_view text) : rest_(text) {}

  std::optional<Dice> parse() {
    std::optional<Dice> all;
    Word bonus = 0;
    do {
      take("+");
      const bool subtracts = take("-");
      const std::string_view start = rest_;
      if (const std::optional<Word> number = take_number(); number && !rest_.starts_with('d')) {
        bonus += subtracts ? -*number : *number;
        continue;
      }
      rest_ = start;
      const std::optional<Dice> term = take_pool();
      if (!term || (subtracts && !all)) return std::nullopt;
      all = all ? combined(*all, *term, subtracts) : term;
      if (!all) return std::nullopt;
    } while (rest_.starts_with('+') || rest_.starts_with('-'));
    Dice dice = all.value_or(Dice());
    dice.bonus = bonus;
    return rest_.empty() && dice.fits() ? std::optional(dice) : std::nullopt;
  }

 private:
  bool take(std::string_view words) {
    if (!rest_.starts_with(words)) return false;
    rest_.remove_prefix(words.size());
    return true;
  }

  /// If they fit in 32 bits.
  std::optional<Word> take_number() {
    std::uint32_t number = 0;
    const auto [end, problem] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), number);
    if (problem != std::errc()) return std::nullopt;
    rest_.remove_prefix(static_cast<std::size_t>(end - rest_.data()));
    return number;
  }

  std::optional<Dice> take_dice() {
    Dice dice{.count = take_number().value_or(1)};
    if (!take("d")) return std::nullopt;
    dice.is_average = take("av");
    dice.sides = dice.is_average ? 6 : take_number().value_or(0);
    if (take("*") || take("x")) dice.factor = take_number().value_or(0);
    return dice.fits() ? std::optional(dice) : std::nullopt;
  }

  std::optional<Dice> take_pool() {
    using enum Dice::Reading;
    if (const bool is_best = take("best"); is_best || take("worst")) {
      const std::optional<Word> kept = take_number();
      const std::optional<Dice> dice = kept && take("of") ? take_dice() : std::nullopt;
      return dice ? read_as(*dice, is_best ? best : worst, *kept) : std::nullopt;
    }
    const bool explodes = take("exploding");
    std::optional<Dice> dice = take_dice();
    if (dice && explodes) dice = exploding(*dice);
    if (dice && (take("astensandunits") || take("asdigits"))) return read_as(*dice, digits, 0);
    if (!dice || !take("hittingon")) return dice;
    const std::optional<Word> face = take_number();
    if (rest_ == "+" || rest_ == "ormore") rest_ = {};
    return face ? read_as(*dice, take("orless") ? low_hits : hits, *face) : std::nullopt;
  }

  std::string_view rest_;
};

std::string lot_text(Word count, Word sides, bool is_average) {
  return fmt::format("{}d{}", count == 1 ? "" : std::to_string(count),
                     is_average ? "Av" : std::to_string(sides));
}

std::string pool_text(const Dice& dice) {
  const std::string lot =
      (dice.explodes ? "exploding " : "") + lot_text(dice.count, dice.sides, dice.is_average);
  switch (dice.reading) {
    case Dice::Reading::best: return fmt::format("best {} of {}", dice.number, lot);
    case Dice::Reading::worst: return fmt::format("worst {} of {}", dice.number, lot);
    case Dice::Reading::hits: return fmt::format("{} hitting on {}", lot, dice.number);
    case Dice::Reading::low_hits: return fmt::format("{} hitting on {} or less", lot, dice.number);
    case Dice::Reading::digits: return lot + (dice.count == 2 ? " as tens and units" : " as digits");
    case Dice::Reading::sum: break;
  }
  return dice.factor == 1 ? lot : fmt::format("{}*{}", lot, dice.factor);
}

}  // namespace

std::optional<Dice> parse_dice(std::string_view text) {
  std::string compact = lower_case(text);
  std::erase_if(compact, [](char byte) { return byte == ' ' || byte == '\t' || byte == '\n'; });
  return DiceParser(compact).parse();
}

std::string dice_text(const Dice& dice) {
  std::string text = pool_text(dice);
  for (const MoreDice& more : dice.more) {
    if (more.count > 0)
      text += (more.subtracts ? '-' : '+') + lot_text(more.count, more.sides, more.is_average);
  }
  return dice.bonus == 0 ? text : fmt::format("{}{:+}", text, dice.bonus);
}

}  // namespace muster
