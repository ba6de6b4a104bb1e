// Many games by bots. Game i depends on the seed and i alone, and results are taken in order of i, so
// neither the number of threads nor an interruption changes what is said of the games that were played.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "analysis/simulation/statistics.hpp"
#include "engine/engine.hpp"

namespace muster {

struct Batch {
  std::uint64_t seed = 1;
  std::uint64_t from = 1;  ///< the number of the first game
  std::uint64_t games = 0;
  unsigned jobs = 1;
  /// If set, each game starts from this, with other values for some of the settings that it leaves open.
  std::optional<GameSetup> varied;
};

/// Whether the game's messages, prompts and reports are all worded, when invariants are checked. That is
/// slow.
constexpr bool is_worded(std::uint64_t game) { return game <= 10 || game % 100 == 0; }

/// Scoring every turn is slow, so the lead is followed only in this many of a batch's first games.
inline constexpr std::uint64_t games_followed = 1000;
/// The lead is sampled after each tenth of a game.
inline constexpr std::size_t game_stages = 10;

/// How the winner came to the front.
struct Race {
  int decided = 0;  ///< the turn from whose end only winners led
  /// The share of those leading after each stage who went on to win.
  std::array<double, game_stages> held{};
};

struct GameResult {
  std::uint64_t number = 0;
  int turns = 0;
  Audience winners = 0;
  std::vector<Word> scores;    ///< by side; none for one that is not in the game at its end
  std::vector<Word> measures;  ///< by Program::measures
  std::optional<Race> race;    ///< if the game was followed and someone won
  std::optional<RuleError> error;
  std::vector<std::uint32_t> covered;  ///< by Program::coverage
};

/// Plays copies of an engine that has not started and has a bot in every seat. `take` is called for
/// one result at a time, in order, from any thread; the batch ends early if it gives false.
void simulate(const Engine& prepared, const Batch& batch, const std::function<bool(const GameResult&)>& take);

struct SideSummary {
  SideId side;
  std::string name;
  std::string bot;
  double wins = 0;  ///< a shared win is divided
  Sample score;
};

struct MeasureSummary {
  std::string name;
  Sample sample;
  std::uint64_t zeros = 0;
};

/// The games that failed at one place in the rules.
struct Fault {
  Span place;
  RuleError first_error;
  std::uint64_t first_game = 0;
  int first_turn = 0;
  std::uint64_t games = 0;
};

/// Failed games are counted, and are in no other figure.
struct Summary {
  explicit Summary(Engine prepared);
  void add(const GameResult& result);

  [[nodiscard]] std::uint64_t finished() const { return games - errors; }
  [[nodiscard]] double share(double number) const;
  /// The share of leaders after a stage, from 0, who went on to win.
  [[nodiscard]] double lead_held(std::size_t stage) const;

  const Program* program;
  std::uint64_t games = 0;
  std::uint64_t errors = 0;
  std::uint64_t shared = 0;  ///< games with several winners
  std::uint64_t unwon = 0;
  bool scored = false;     ///< whether the campaign has a score, and so a leader
  double one_point = 1;    ///< in the samples of the sides' scores
  bool is_aimless = true;  ///< only built-in bots play, and none of those plays to win
  std::vector<SideSummary> sides;
  std::vector<MeasureSummary> measures;
  Sample turns;
  Sample decided;
  std::array<double, game_stages> held{};
  std::vector<Fault> faults;
  std::vector<std::uint64_t> reaching;  ///< how many games reached each of Program::coverage
  std::uint64_t idle = 0;               ///< games in which no order was carried out and no question put
  std::uint64_t level = 0;              ///< games that left several sides all with one score
};

}  // namespace muster
