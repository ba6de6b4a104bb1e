#include "game/store/journal.hpp"

#include <fmt/format.h>

#include "game/store/backups.hpp"
#include "game/store/store.hpp"
#include "support/game_files.hpp"
#include "support/user_files.hpp"

namespace muster::games {
namespace {

std::string file_beside(const std::string& game, std::string_view suffix) {
  return (platform::is_link(game) ? platform::real_path(game).string() : game) + std::string(suffix);
}

/// Empty if it is gone, as a journal is once the command that was writing it has finished.
std::string bytes_if_there(const std::string& path, std::size_t count, std::uint64_t offset = 0) {
  try {
    return platform::read_file(path, count, offset);
  } catch (const platform::FileError&) {
    if (platform::is_taken(path)) throw;
    return {};
  }
}

std::string whole_file(const std::string& path) { return bytes_if_there(path, platform::file_size(path)); }

void set_aside(const std::string& journal, const std::string& game, std::vector<std::string>& warnings) {
  if (platform::is_file(journal) && begins_like_a_game(platform::read_file(journal, game_header_bytes)))
    throw platform::FileError(fmt::format("{} is a game, but has the name of {}'s journal", journal, game),
                              "Rename it.");
  std::string kept;
  for (int number = 1; kept.empty() || !platform::rename_unless_taken(journal, kept); ++number)
    kept = fmt::format("{}.old-{}", journal, number);
  warnings.push_back(
      fmt::format("{} belonged to an earlier file called {}, and is now {}", journal, game, kept));
}

/// What a copy of the file comes to, with a copy of a journal or with none.
struct Trial {
  std::optional<GameSummary> game;  ///< nothing if it is damaged
  std::uint32_t commits = 0;        ///< SQLite's count of them
  std::string bytes;
};

Trial try_with(const std::string& game, std::string_view bytes, std::string_view journal) {
  platform::Draft copy(file_beside(game, ""), platform::Readers::owner);
  const std::string path = copy.path().string();
  copy.write(bytes);
  Trial trial;
  if (!journal.empty()) {
    platform::Draft journal_copy(path + "-journal", platform::Readers::owner);
    journal_copy.write(journal);
    journal_copy.replace();
  }
  try {
    Database(path, game).number("PRAGMA user_version");  // the first read rolls back
    trial.game = Store::inspect(path);
  } catch (const GameError& error) {
    platform::remove_file(path + "-journal");
    if (error.kind() != GameError::Kind::damaged) throw;
    return trial;
  }
  trial.bytes = whole_file(path);
  constexpr std::size_t commits_offset = 24;
  for (const unsigned char byte : trial.bytes.substr(commits_offset, 4))
    trial.commits = trial.commits << 8U | byte;
  return trial;
}

/// A log is used if it is there, even when the file's header says that it keeps none.
void settle_write_ahead_log(const std::string& game, std::vector<std::string>& warnings) {
  constexpr std::uint64_t mode_offset = 18;
  const std::string log = file_beside(game, "-wal");
  if (platform::file_size(log) > 0 && !platform::is_reserved(game) &&
      platform::read_file(game, 1, mode_offset) != "\2")
    set_aside(log, game, warnings);
}

/// False if another command dealt with it meanwhile.
bool settle_hot_journal(const std::string& game, std::vector<std::string>& warnings) {
  const std::string path = file_beside(game, "-journal");
  const std::string journal = whole_file(path);
  const std::string bytes = whole_file(game);
  const Trial alone = try_with(game, bytes, {});
  const Trial rolled_back = try_with(game, bytes, journal);
  if (whole_file(path) != journal || !Database::needs_rollback(game)) return false;

  if (!alone.game && !rolled_back.game)
    throw GameError(GameError::Kind::damaged,
                    game + " is damaged, with its journal and without. Both have been left untouched." +
                        advice_after_damage(way_back(game)));
  if (!alone.game || alone.bytes == rolled_back.bytes) return true;
  if (rolled_back.game && rolled_back.game->identity == alone.game->identity &&
      rolled_back.commits + 1 == alone.commits) {
    // The command was killed as it wrote its last pages. A copy that has had one other command instead looks
    // just the same, so the file is kept as it stands too.
    warnings.push_back(
        fmt::format("the last command on {} was cut short, and is undone; the file as it stood is now {}",
                    game, keep_replaced_bytes(game, bytes)));
    return true;
  }
  set_aside(path, game, warnings);
  return true;
}

}  // namespace

/// A journal of a transaction over several databases ends with a file's name and the signature, and SQLite
/// deletes that file when it has rolled back. Muster makes no such journal.
void refuse_foreign_journal(const std::string& game) {
  const std::string journal = file_beside(game, "-journal");
  const std::uint64_t size = platform::file_size(journal);
  const std::size_t length = journal_signature.size();
  if (platform::is_link(journal) || platform::is_folder(journal) || platform::is_device(journal) ||
      (size >= length && bytes_if_there(journal, length, size - length) == journal_signature)) {
    throw file_error(fmt::format("{} was not made by Muster; remove it to open the game", journal));
  }
}

void settle_journal(const std::string& game, std::vector<std::string>& warnings) try {
  settle_write_ahead_log(game, warnings);
  do {
    refuse_foreign_journal(game);
  } while (platform::is_taken(file_beside(game, "-journal")) && Database::needs_rollback(game) &&
           !settle_hot_journal(game, warnings));
} catch (const platform::FileError& error) {
  throw file_error(fmt::format("{} has a journal that must be dealt with first, but {}", game, error.what()));
}

void prepare_to_open(const std::string& game, std::vector<std::string>& warnings) {
  if (!platform::is_file(game)) {
    if (platform::is_taken(game)) throw file_error(game + " is not a game file");
    const std::string way = way_back(game);
    throw file_error(
        fmt::format("there is no game {}{}", game, way.empty() ? "; `muster new` starts one" : ". " + way));
  }
  // SQLite would take an empty file for a new database, and delete its journal.
  if (platform::file_size(game) == 0) {
    throw GameError(GameError::Kind::damaged,
                    game + " is not a Muster game, or has been emptied. It has been left untouched." +
                        advice_after_damage(way_back(game)),
                    everyone);
  }
  settle_journal(game, warnings);
}

void set_journals_aside(const std::string& game, std::vector<std::string>& warnings) {
  for (const std::string_view suffix : journal_suffixes) {
    if (const std::string journal = file_beside(game, suffix); platform::is_taken(journal))
      set_aside(journal, game, warnings);
  }
}

}  // namespace muster::games
