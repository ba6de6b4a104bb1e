#include "program/dice.hpp"

#include <fmt/core.h>

#include <charconv>

namespace muster {
namespace {

bool take_one_of(std::string_view& text, std::string_view marks) {
  if (text.empty() || marks.find(text.front()) == std::string_view::npos) return false;
  text.remove_prefix(1);
  return true;
}

/// Takes the digits at the front, if there are some and they fit in 32 bits.
std::optional<Word> take_digits(std::string_view& text) {
  std::uint32_t number = 0;
  const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (problem != std::errc()) return std::nullopt;
  text.remove_prefix(static_cast<std::size_t>(end - text.data()));
  return number;
}

/// Adds the number or roll at the front to `dice`, with its sign. False if it is neither.
bool take_term(std::string_view& text, Dice& dice) {
  take_one_of(text, "+");
  const bool subtracts = take_one_of(text, "-");
  const std::optional<Word> number = take_digits(text);
  if (!take_one_of(text, "dD")) {
    if (number) dice.bonus += subtracts ? -*number : *number;
    return number.has_value();
  }
  if (subtracts || dice.count != 0) return false;
  dice.count = number.value_or(1);
  dice.sides = take_digits(text).value_or(0);
  dice.factor = take_one_of(text, "*xX") ? take_digits(text).value_or(0) : 1;
  return true;
}

}  // namespace

std::optional<Dice> parse_dice(std::string_view text) {
  std::string compact(text);
  std::erase_if(compact, [](char byte) { return byte == ' ' || byte == '\t' || byte == '\n'; });
  std::string_view rest = compact;
  Dice dice;
  do {
    if (!take_term(rest, dice)) return std::nullopt;
  } while (rest.starts_with('+') || rest.starts_with('-'));
  return rest.empty() && dice.fits() ? std::optional(dice) : std::nullopt;
}

std::string dice_text(Dice dice) {
  std::string text = fmt::format("{}d{}", dice.count == 1 ? "" : std::to_string(dice.count), dice.sides);
  if (dice.factor != 1) text += fmt::format("*{}", dice.factor);
  return dice.bonus == 0 ? text : fmt::format("{}{:+}", text, dice.bonus);
}

}  // namespace muster
