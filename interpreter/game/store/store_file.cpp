// Making, checking and committing the file.
#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <set>

#include "compile/load/file_source.hpp"
#include "game/store/store.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

constexpr std::int64_t game_application_id = 0x4d555354;  // "MUST"
constexpr std::int64_t game_format = 1;

/// A file must have exactly this text as its schema, so even the spacing is part of the format.
constexpr const char* game_schema = R"sql(
CREATE TABLE game (opening TEXT NOT NULL, checksum INTEGER NOT NULL, place INTEGER NOT NULL, reported INTEGER NOT NULL);
CREATE TABLE rules (id INTEGER PRIMARY KEY, main TEXT NOT NULL, overlays TEXT NOT NULL, checksum INTEGER NOT NULL);
CREATE TABLE files (rules INTEGER NOT NULL, name TEXT NOT NULL, text TEXT NOT NULL, PRIMARY KEY (rules, name));
CREATE TABLE steps (id INTEGER PRIMARY KEY, parent INTEGER NOT NULL, live INTEGER NOT NULL, number INTEGER NOT NULL,
  turn INTEGER NOT NULL, date TEXT NOT NULL, side INTEGER NOT NULL, input TEXT NOT NULL, checksum INTEGER NOT NULL);
CREATE UNIQUE INDEX live_steps ON steps (number) WHERE live;
CREATE TABLE events (step INTEGER NOT NULL, place INTEGER NOT NULL, type TEXT NOT NULL, turn INTEGER NOT NULL,
  phase TEXT NOT NULL, audience INTEGER NOT NULL, text TEXT NOT NULL, rule TEXT NOT NULL, holder TEXT NOT NULL,
  resource TEXT NOT NULL, amount INTEGER NOT NULL, balance INTEGER NOT NULL, reason TEXT NOT NULL, other TEXT NOT NULL,
  PRIMARY KEY (step, place)) WITHOUT ROWID;
CREATE TABLE positions (step INTEGER PRIMARY KEY, turn INTEGER NOT NULL, rules INTEGER NOT NULL,
  checksum INTEGER NOT NULL, state TEXT NOT NULL);
CREATE TABLE trail (place INTEGER NOT NULL, step INTEGER NOT NULL, onward INTEGER NOT NULL);
)sql";

[[noreturn]] void refuse_to_replace(const std::string& path) {
  throw GameError(
      fmt::format("{} already exists; a game is never overwritten, so choose another name", path));
}

bool is_taken(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::exists(std::filesystem::symlink_status(path, ignored));
}

/// SQLite gives names such as ":memory:" and "file:x" meanings of its own.
std::string full_path(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::absolute(path, ignored).string();
}

std::int64_t config_checksum(std::string_view text) { return static_cast<std::int64_t>(mix(0, text)); }

/// A journal of a transaction over several databases ends with a file's name and this mark, and SQLite
/// deletes that file when it has rolled back. Muster makes no such journal.
void refuse_foreign_journal(const std::string& path) {
  constexpr std::string_view mark = "\xd9\xd5\x05\xf9\x20\xa1\x63\xd7";
  const std::string journal = real_path(path).string() + "-journal";
  std::error_code ignored;
  const std::filesystem::file_status status = std::filesystem::symlink_status(journal, ignored);
  if (!std::filesystem::exists(status)) return;
  if (std::filesystem::is_regular_file(status)) {
    std::string ending(mark.size(), '\0');
    std::ifstream(journal, std::ios::binary)
        .seekg(-std::ssize(mark), std::ios::end)
        .read(ending.data(), std::ssize(ending));
    if (ending != mark) return;
  }
  throw GameError(fmt::format("{} was not made by Muster; remove it to open the game", journal));
}

std::string last_system_error() { return std::generic_category().message(errno); }

}  // namespace

Store::Store(const std::string& path, const std::string& config) : path_(path) {
  if (path.empty()) throw GameError("a game needs a file name");
  if (is_taken(path)) refuse_to_replace(path);
  std::string draft = full_path(path) + ".new-XXXXXX";
  const int file = mkstemp(draft.data());
  if (file < 0) throw GameError(fmt::format("{} cannot be created: {}", path, last_system_error()));
  close(file);
  try {
    database_.emplace(draft, path);
    database_->script("PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE");
    database_->script(
        fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", game_application_id, game_format)
            .c_str());
    database_->script(game_schema);
    database_->script("INSERT INTO steps VALUES (1, 0, 1, 0, 0, '', -1, '', 0)");
    database_->execute("INSERT INTO game VALUES (?, ?, 0, 1)", {config, config_checksum(config)});
  } catch (const GameError&) {
    unlink(draft.c_str());
    throw;
  }
  draft_ = draft;
}

Store::Store(const std::string& path, Access access) : path_(path), writable_(access == Access::write) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored)) {
    throw GameError(is_taken(path) ? fmt::format("{} is not a game file", path)
                                   : fmt::format("there is no game {}; `muster new` starts one", path));
  }
  refuse_foreign_journal(path);
  database_.emplace(full_path(path), path);
  database_->script(writable_ ? "PRAGMA synchronous = EXTRA; BEGIN IMMEDIATE"
                              : "PRAGMA query_only = ON; BEGIN");
  verify();
}

Store::~Store() {
  database_.reset();
  if (!draft_.empty()) unlink(draft_.c_str());
}

void Store::verify() {
  if (database_->number("PRAGMA application_id") != game_application_id) {
    throw GameError(fmt::format("{} is not a Muster game. It has been left untouched", path_));
  }
  if (const std::int64_t format = database_->number("PRAGMA user_version"); format > game_format) {
    throw GameError(
        fmt::format("{} is in format {}, and this Muster reads up to format {}. It has been left untouched; "
                    "open it with a newer Muster",
                    path_, format, game_format));
  } else if (format < 1) {
    damaged("it has no format version");
  }
  verify_schema();
  if (database_->text("PRAGMA quick_check(1)") != "ok") damaged("its tables do not hold together");
  const bool is_numbered = database_->number("SELECT count(*) = max(number) + 1 FROM steps WHERE live") != 0;
  const std::int64_t strays = database_->number(
      "SELECT count(*) FROM steps WHERE number NOT BETWEEN 0 AND id OR turn NOT BETWEEN 0 AND ? OR side NOT "
      "BETWEEN ? AND ?",
      {last_stored_turn, the_umpire.code(), static_cast<std::int64_t>(limits::sides) - 1});
  if (!is_numbered || strays != 0) damaged("its history is broken");
}

/// So that no view, trigger, check or computed column of a stranger's is ever run.
void Store::verify_schema() {
  std::multiset<std::string> wanted;
  for (const std::string_view statement : split(game_schema, ";")) {
    if (!trimmed(statement).empty()) wanted.emplace(trimmed(statement));
  }
  std::multiset<std::string> found;
  for (games::Statement query(*database_, "SELECT sql FROM sqlite_master WHERE sql IS NOT NULL");
       query.next();)
    found.insert(query.text(0));
  if (found != wanted) damaged("its tables are not a game's");
}

std::string Store::config() {
  std::string text = database_->text("SELECT opening FROM game");
  if (config_checksum(text) != database_->number("SELECT checksum FROM game"))
    damaged("its opening is altered");
  return text;
}

void Store::require_writable() const {
  if (!writable_) throw GameError(fmt::format("{} is open only for looking", path_));
}

void Store::commit() {
  if (!writable_) return;
  database_->script("COMMIT");
  writable_ = false;
  if (!draft_.empty()) publish();
}

/// A link fails if the name was taken meanwhile. File systems that have no links get a rename.
void Store::publish() {
  if (link(draft_.c_str(), path_.c_str()) == 0) {
    unlink(draft_.c_str());
  } else if (is_taken(path_)) {
    refuse_to_replace(path_);
  } else if (rename(draft_.c_str(), path_.c_str()) != 0) {
    throw GameError(fmt::format("{} cannot be created: {}", path_, last_system_error()));
  }
  if (const int folder = open(std::filesystem::path(draft_).parent_path().c_str(), O_RDONLY); folder >= 0) {
    fsync(folder);
    close(folder);
  }
  draft_.clear();
}

}  // namespace muster
