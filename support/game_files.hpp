// The files that make up a game on disk: its own, the journals that SQLite keeps beside it, and its backups.
// The store opens them. Everything else only has to know one, so as to leave it alone.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "support/platform/files.hpp"

namespace muster {

/// In the header of every game: "MUST".
constexpr std::int64_t game_application_id = 0x4d555354;
/// And of every private file: "MUSP".
constexpr std::int64_t private_application_id = 0x4d555350;
/// The first bytes of a rollback journal.
constexpr std::string_view journal_signature = "\xd9\xd5\x05\xf9\x20\xa1\x63\xd7";
/// SQLite takes any file that is named after a database and one of these for its own.
constexpr std::array<std::string_view, 3> journal_suffixes = {"-journal", "-wal", "-shm"};

/// GAME.backups, beside the file that the path leads to.
platform::Path backup_folder(const platform::Path& game);
/// GAME.private, likewise.
platform::Path private_file_of(const platform::Path& game);

/// How many bytes tell a game from any other file.
constexpr std::size_t game_header_bytes = 72;
bool begins_like_a_game(std::string_view bytes);
/// Whether these are the first bytes of a game, a private file or a journal.
bool begins_like_a_game_file(std::string_view bytes);

/// Whether the name is one that SQLite would use for the journal of a game that is there.
bool is_journal_name(const platform::Path& path);

/// Whether it is a game, a backup or a journal, through any link. A game that has lost its first bytes is
/// known by its backups. Throws for a file that cannot be read, which may be someone else's game.
bool is_game_file(const platform::Path& path);

}  // namespace muster
