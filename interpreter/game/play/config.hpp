// What a game starts from: its rules, settings, seats and seed, all by name.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "compile/compiler.hpp"
#include "engine/engine.hpp"
#include "game/play/error.hpp"

namespace muster {

/// Shared by the sessions that play by it.
using Rules = std::shared_ptr<const Campaign>;

/// Both throw a GameError with every error rendered. Warnings are dropped.
Rules compile_rules(const CampaignPath& path, const CompileOptions& options = {});
Rules compile_rules(const Bundle& bundle, const CompileOptions& options = {});

struct SeatChoice {
  std::string side;    ///< its name in the data
  std::string player;  ///< may be empty
  std::string bot;     ///< empty for a person
};

struct GameConfig {
  std::string name;                   ///< of the game, for stamps
  std::string campaign;               ///< a bundled name or a path; see `name_campaign`
  std::vector<std::string> overlays;  ///< likewise
  std::vector<std::string> settings;  ///< "years=5"
  std::vector<SeatChoice> seats;      ///< the sides that are played; see `choose_seats`
  std::uint64_t seed = 0;
  std::string salt;                      ///< hides the seed in `commitment`; empty if the game has none
  std::vector<std::string> corrections;  ///< in words, of a game that was rebuilt from its transcript
  /// From 1, it is that game of a simulation: one stream of dice, and no umpire. 0 for an umpired game.
  std::uint64_t simulated = 0;
  bool manual_dice = false;
  /// For a game that began in format 1, the last turn that it reached in it: see Options::format1_until.
  int format1_until = absent;
  std::string kept_in;  ///< the game file or transcript that it is in; this is not stored

  /// What players are shown, so that the seed cannot be changed unseen. Empty if there is no salt.
  [[nodiscard]] std::string commitment() const;
};

/// `players` holds one number, or names, each perhaps as SIDE=NAME; none means the usual number.
/// `bots` holds SIDE or SIDE=BOT.
std::vector<SeatChoice> choose_seats(const Program& program, std::span<const std::string> players,
                                     std::span<const std::string> bots);
/// Bots in all of `players` seats (absent for the usual number). `bots` holds BOT or SIDE=BOT.
std::vector<SeatChoice> choose_bot_seats(const Program& program, int players,
                                         std::span<const std::string> bots);

/// A Seat::bot by name, "Random" and "Default" too; the usual one for no name.
SeatHolder find_bot(const Program& program, std::string_view name);
std::string bot_name(const Program& program, SeatHolder bot);

/// From "years=5" to GameSetup::settings.
std::vector<std::pair<GlobalId, Word>> read_settings(const Program& program,
                                                     std::span<const std::string> settings);

/// The name as it is kept. Throws GameError if it cannot be a player's.
std::string player_name(std::string_view typed);

GameSetup game_setup(const Program& program, const GameConfig& config);
/// The engine of that game, seated and not yet run.
Engine make_engine(const Program& program, const GameConfig& config);

}  // namespace muster
