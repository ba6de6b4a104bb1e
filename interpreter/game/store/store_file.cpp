// Making, opening and committing the file.
#include <fmt/format.h>

#include "game/store/migration.hpp"
#include "game/store/schema.hpp"
#include "game/store/store.hpp"
#include "support/game_files.hpp"

namespace muster {
namespace {

[[noreturn]] void refuse_to_replace(const std::string& path) {
  throw GameError(
      fmt::format("{} already exists; a game is never overwritten, so choose another name", path));
}

/// A journal of a transaction over several databases ends with a file's name and the signature, and SQLite
/// deletes that file when it has rolled back. Muster makes no such journal.
void refuse_foreign_journal(const std::string& path) {
  const std::string journal = platform::real_path(path).string() + "-journal";
  if (!platform::is_taken(journal)) return;
  if (!platform::is_link(journal) && platform::is_file(journal)) {
    const std::uint64_t size = platform::file_size(journal);
    const std::size_t length = journal_signature.size();
    try {
      if (size < length || platform::read_file(journal, length, size - length) != journal_signature) return;
    } catch (const platform::FileError&) {
      return;  // another command has just finished with it
    }
  }
  if (platform::is_taken(journal))
    throw GameError(fmt::format("{} was not made by Muster; remove it to open the game", journal));
}

[[noreturn]] void fail_to_create(const std::string& path, const platform::FileError& error) {
  throw GameError(fmt::format("{} cannot be created: {}", path, error.reason));
}

}  // namespace

Store::Store(const std::string& path, const std::string& config) : path_(path) {
  if (path.empty()) throw GameError("a game needs a file name");
  if (platform::is_taken(path)) refuse_to_replace(path);
  try {
    draft_.emplace(path, platform::Readers::owner);
  } catch (const platform::FileError& error) {
    fail_to_create(path, error);
  }
  database_.emplace(draft_->path(), path);
  database_->script("PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE");
  games::create_schema(*database_);
  database_->execute("INSERT INTO game VALUES (?, ?, 0, 1)", {config, games::heading_checksum(config)});
}

Store::Store(const std::string& path, Access access) : path_(path), writable_(access == Access::write) {
  if (!platform::is_file(path)) {
    throw GameError(platform::is_taken(path)
                        ? fmt::format("{} is not a game file", path)
                        : fmt::format("there is no game {}; `muster new` starts one", path));
  }
  refuse_foreign_journal(path);
  database_.emplace(path, path);
  database_->script(writable_ ? "PRAGMA synchronous = EXTRA; BEGIN IMMEDIATE"
                              : "PRAGMA query_only = ON; BEGIN");
  games::verify_schema(*database_, path);
  if (!games::is_format1(*database_)) return;
  // The file itself is migrated only by a command that commits.
  if (!writable_) database_->continue_in_memory();
  games::migrate_from_format1(*database_);
}

Store::~Store() = default;

std::string Store::config() { return games::stored_heading(*database_); }

void Store::require_writable() const {
  if (!writable_) throw GameError(fmt::format("{} is open only for looking", path_));
}

void Store::commit() {
  if (!writable_) return;
  database_->script("COMMIT");
  writable_ = false;
  if (draft_) publish();
}

void Store::publish() {
  try {
    if (!draft_->publish()) refuse_to_replace(path_);
  } catch (const platform::FileError& error) {
    fail_to_create(path_, error);
  }
}

}  // namespace muster
