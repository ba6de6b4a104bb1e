#include "game/play/heading.hpp"

#include <fmt/format.h>

#include <limits>

#include "game/play/lines.hpp"
#include "support/text.hpp"

namespace muster::games {
namespace {

constexpr int format1_throughout = std::numeric_limits<int>::max();

bool read_seat(std::string_view rest, GameConfig& config) {
  SeatChoice& seat = config.seats.emplace_back(SeatChoice{take_field(rest, " ")});
  while (!rest.empty()) {
    const std::string word = take_field(rest, " ");
    if (word != "player" && word != "bot") return false;
    (word == "player" ? seat.player : seat.bot) = take_field(rest, " ");
  }
  return true;
}

constexpr std::string_view format1_words = "1 until turn ";

bool read_format(std::string_view value, GameConfig& config) {
  const std::optional<int> turn =
      value.starts_with(format1_words) ? number_in<int>(value.substr(format1_words.size())) : std::nullopt;
  config.format1_until = turn.value_or(absent);
  return value == "2" || turn >= 0;
}

}  // namespace

GameConfig config_before_heading() { return {.format1_until = format1_throughout}; }

std::string format_line(int format1_until) {
  if (format1_until == format1_throughout) return {};
  return format1_until == absent ? "format 2\n" : fmt::format("format {}{}\n", format1_words, format1_until);
}

std::string write_config(const GameConfig& config, bool secrets) {
  std::string text;
  const auto add = [&](std::string_view key, const std::string& value) {
    text += fmt::format("{} {}\n", key, quoted_if(value, ""));
  };
  if (secrets) add("campaign", config.campaign);
  for (std::size_t i = 0; secrets && i < config.overlays.size(); ++i) add("with", config.overlays[i]);
  if (!config.name.empty()) add("name", config.name);
  for (const std::string& setting : config.settings) add("set", setting);
  for (const SeatChoice& seat : config.seats) {
    text += "seat " + quoted_if(seat.side, " ");
    if (!seat.player.empty()) text += " player " + quoted_if(seat.player, " ");
    if (!seat.bot.empty()) text += " bot " + quoted_if(seat.bot, " ");
    text += '\n';
  }
  if (secrets) add("seed", std::to_string(config.seed));
  if (secrets && !config.salt.empty()) add("salt", config.salt);
  if (secrets && config.simulated == 0) text += format_line(config.format1_until);
  if (config.simulated != 0) add("game", std::to_string(config.simulated));
  if (config.manual_dice) add("dice", "manual");
  for (std::size_t i = 0; secrets && i < config.corrections.size(); ++i)
    add("corrected", config.corrections[i]);
  return text;
}

bool read_config_line(std::string_view line, GameConfig& config) {
  line = trimmed(line);
  const std::string key = take_field(line, " ");
  if (key == "seat") return read_seat(line, config);
  const std::string value = take_field(line, "");
  if (key == "format") return read_format(value, config);
  if (key == "campaign" || key == "name") {
    (key == "name" ? config.name : config.campaign) = value;
  } else if (key == "salt") {
    config.salt = value;
  } else if (key == "corrected") {
    config.corrections.push_back(value);
  } else if (key == "with" || key == "set") {
    (key == "with" ? config.overlays : config.settings).push_back(value);
  } else if (const auto number = number_in<std::uint64_t>(value);
             number && (key == "seed" || key == "game")) {
    (key == "seed" ? config.seed : config.simulated) = *number;
  } else if (key == "dice" && value == "manual") {
    config.manual_dice = true;
  } else {
    return false;
  }
  return true;
}

}  // namespace muster::games
