#include "game/play/heading.hpp"

#include <fmt/format.h>

#include "game/play/lines.hpp"
#include "support/text.hpp"

namespace muster::games {
namespace {

bool read_seat(std::string_view rest, GameConfig& config) {
  SeatChoice& seat = config.seats.emplace_back(SeatChoice{take_field(rest, " ")});
  while (!rest.empty()) {
    const std::string word = take_field(rest, " ");
    if (word != "player" && word != "bot") return false;
    (word == "player" ? seat.player : seat.bot) = take_field(rest, " ");
  }
  return true;
}

}  // namespace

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
  if (config.simulated != 0) add("game", std::to_string(config.simulated));
  if (config.manual_dice) add("dice", "manual");
  return text;
}

bool read_config_line(std::string_view line, GameConfig& config) {
  line = trimmed(line);
  const std::string key = take_field(line, " ");
  if (key == "seat") return read_seat(line, config);
  const std::string value = take_field(line, "");
  if (key == "campaign" || key == "name") {
    (key == "name" ? config.name : config.campaign) = value;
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
