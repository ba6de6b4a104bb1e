// A game's backups: whole game files in the folder GAME.backups, numbered in the order that they were made.
// Each is checked before it gets its name. Failures throw GameError. See docs/game-file.md.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace muster::games {

/// How many turns have an automatic backup.
constexpr std::size_t backed_up_turns = 5;

struct Backup {
  enum class Kind : std::uint8_t {
    automatic,  ///< made as a turn ended, and removed in time
    manual,     ///< asked for, and never removed
    replaced,   ///< a file that was in the game's place; never removed, and restored only by name
  };

  std::string path;
  Kind kind = Kind::manual;
  std::int64_t time = 0;    ///< when it was written, in nanoseconds since 1970
  std::optional<int> turn;  ///< nothing if it is damaged
};

/// The newest first. Each is read and checked.
std::vector<Backup> list_backups(const std::string& game);

/// Adds one to the game's folder. An automatic one then displaces those that are too old.
Backup back_up(const std::string& game, Backup::Kind kind, std::vector<std::string>& warnings);
/// Makes one elsewhere. It never replaces a file.
Backup back_up_to(const std::string& game, const std::string& path, std::vector<std::string>& warnings);

/// `name` is a path, or a name in the game's folder. If it is empty, the latest that is good.
Backup choose_backup(const std::string& game, const std::string& name);
/// Puts a copy of it in the game's place, and gives the name under which what was there is kept, if anything
/// was.
std::string restore_backup(const std::string& game, const Backup& backup, std::vector<std::string>& warnings);

/// For a message about a damaged or missing game: its latest good backup and the command to type. Empty if
/// there is none.
std::string way_back(const std::string& game);

// These two are for the store's own use, and throw platform::FileError.
/// Makes a name ready for a new game, by moving the journals and backups of any earlier one aside.
void clear_name(const std::string& game, std::vector<std::string>& warnings);
/// Keeps a game's bytes as a backup of the kind `replaced`, and gives its path.
std::string keep_replaced_bytes(const std::string& game, std::string_view bytes);

}  // namespace muster::games
