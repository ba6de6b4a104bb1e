#include "analysis/simulation/varying.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

namespace muster {
namespace {

using Settings = std::vector<std::pair<GlobalId, Word>>;

/// The ends of its range, and values near the usual one. A much greater number might make a game last for
/// hours.
std::vector<Word> other_numbers(const Global& setting) {
  constexpr Word greatest_varied = Word{1} << 40;
  const Type& type = *setting.type;
  const Word usual = setting.initial;
  if (usual < -greatest_varied || usual > greatest_varied) return {};
  const Word low = type.has_low() ? type.low : usual < 0 ? 2 * usual : std::min<Word>(usual, 1);
  const Word high = std::min(type.high, 4 * std::abs(usual) + 10);
  std::vector<Word> numbers{low, usual / 2, usual - 1, usual + 1, 2 * usual, type.high};
  std::erase_if(numbers, [&](Word number) { return number < low || number > high; });
  return numbers;
}

std::vector<Word> other_values(const Program& program, const Global& setting) {
  const Type& type = *setting.type;
  std::vector<Word> values;
  if (type.is(Tag::integer)) values = other_numbers(setting);
  if (type.is(Tag::boolean)) values = {0, 1};
  for (Word i = 0; type.is(Tag::enumeration) && i < std::ssize(program.enumerations[type.index].members); ++i)
    values.push_back(i);
  std::erase(values, setting.initial);
  return values;
}

Settings changes_for(const Program& program, const GameSetup& base, std::uint64_t seed, std::uint64_t game) {
  Generator generator{mix(seed_of_game(seed, game), "settings")};
  Settings changes;
  for (const GlobalId id : program.globals.ids()) {
    const Global& setting = program.globals[id];
    if (setting.role != Global::Role::setting ||
        std::ranges::count(base.settings, id, &Settings::value_type::first) > 0)
      continue;
    const std::vector<Word> values = other_values(program, setting);
    if (!values.empty() && generator.below(2) == 0)
      changes.emplace_back(id, values[generator.below(std::ssize(values))]);
  }
  return changes;
}

}  // namespace

std::vector<std::string> varied_settings(const Program& program, const GameSetup& base, std::uint64_t seed,
                                         std::uint64_t game) {
  std::vector<std::string> settings;
  for (const auto& [id, value] : changes_for(program, base, seed, game)) {
    const Type& type = *program.globals[id].type;
    settings.push_back(fmt::format("{}={}", program.globals[id].name,
                                   type.is(Tag::enumeration)
                                       ? program.enumerations[type.index].members[value].name
                                   : type.is(Tag::boolean) ? fmt::format("{}", value != 0)
                                                           : std::to_string(value)));
  }
  return settings;
}

Engine varied_engine(const Engine& prepared, GameSetup base, std::uint64_t seed, std::uint64_t game) {
  for (const auto& change : changes_for(prepared.program(), base, seed, game))
    base.settings.push_back(change);
  Engine engine(prepared.program(), base, prepared.state().options);
  engine.state().seats = prepared.state().seats;
  return engine;
}

}  // namespace muster
