#include "game/store/database.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

#include "game/play/error.hpp"

namespace muster::games {

Statement::Statement(const Database& database, const char* sql)
    : database_(database), statement_(nullptr, sqlite3_finalize) {
  sqlite3_stmt* prepared = nullptr;
  const int result = sqlite3_prepare_v2(database.connection_.get(), sql, -1, &prepared, nullptr);
  statement_.reset(prepared);
  database.check(result);
}

Statement& Statement::with(std::initializer_list<SqlValue> values) {
  sqlite3_reset(statement_.get());
  int place = 0;
  for (const SqlValue& value : values) {
    const auto* words = std::get_if<std::string_view>(&value);
    database_.check(words == nullptr
                        ? sqlite3_bind_int64(statement_.get(), ++place, std::get<std::int64_t>(value))
                        : sqlite3_bind_text64(statement_.get(), ++place, words->empty() ? "" : words->data(),
                                              words->size(), SQLITE_TRANSIENT,
                                              SQLITE_UTF8));  // NOLINT(performance-no-int-to-ptr)
  }
  return *this;
}

bool Statement::next() {
  const int result = sqlite3_step(statement_.get());
  database_.check(result);
  return result == SQLITE_ROW;
}

std::int64_t Statement::number(int column) const { return sqlite3_column_int64(statement_.get(), column); }

std::string Statement::text(int column) const {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
  return bytes == nullptr
             ? ""
             : std::string(bytes, static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column)));
}

Database::Database(const platform::Path& path, std::string shown)
    : shown_(std::move(shown)), reservation_(path), connection_(nullptr, sqlite3_close_v2) {
  constexpr int patience_ms = 60'000;
  sqlite3* opened = nullptr;
  // In full, since SQLite gives names such as ":memory:" and "file:x" meanings of its own.
  const std::string name = platform::real_path(path).string();
  // Even a reader must be able to roll back a command that was killed. A write-protected file still opens.
  const int result = sqlite3_open_v2(name.c_str(), &opened, SQLITE_OPEN_READWRITE, nullptr);
  connection_.reset(opened);
  check(result);
  sqlite3_busy_timeout(opened, patience_ms);
  // The file may be a stranger's: its schema is to run nothing.
  sqlite3_db_config(opened, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
  for (const int feature :
       {SQLITE_DBCONFIG_TRUSTED_SCHEMA, SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_ENABLE_VIEW}) {
    sqlite3_db_config(opened, feature, 0, nullptr);
  }
  script("PRAGMA cell_size_check = ON");
}

void Database::continue_in_memory() {
  sqlite3* opened = nullptr;
  const int result = sqlite3_open(":memory:", &opened);
  decltype(connection_) copy(opened, sqlite3_close_v2);
  check(result);
  sqlite3_backup* backup = sqlite3_backup_init(opened, "main", connection_.get(), "main");
  check(sqlite3_errcode(opened));
  const int copied = sqlite3_backup_step(backup, -1);
  sqlite3_backup_finish(backup);
  check(copied);
  connection_ = std::move(copy);
}

void Database::script(const char* sql) {
  check(sqlite3_exec(connection_.get(), sql, nullptr, nullptr, nullptr));
}

void Database::execute(const char* sql, std::initializer_list<SqlValue> values) {
  Statement(*this, sql).with(values).next();
}

std::int64_t Database::number(const char* sql, std::initializer_list<SqlValue> values) {
  Statement statement(*this, sql);
  return statement.with(values).next() ? statement.number(0) : 0;
}

std::string Database::text(const char* sql, std::initializer_list<SqlValue> values) {
  Statement statement(*this, sql);
  return statement.with(values).next() ? statement.text(0) : "";
}

std::int64_t Database::last_id() const { return sqlite3_last_insert_rowid(connection_.get()); }

void Database::damaged(std::string_view how) const {
  throw GameError(
      fmt::format("{} is damaged ({}). It has been left untouched; go back to a copy, or rebuild it from a "
                  "transcript with `replay --into`",
                  shown_, how));
}

void Database::check(int result) const {
  const auto fail = [&](std::string_view why) { throw GameError(fmt::format("{} {}", shown_, why)); };
  switch (result) {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE: return;
    case SQLITE_NOTADB:
      return fail("is not a Muster game, or its first bytes are damaged. It has been left untouched");
    case SQLITE_BUSY: return fail("is in use by another command. Nothing was changed; try again");
    case SQLITE_FULL:
      return fail("cannot be written, as the disk is full. The game is as it was before this command");
    case SQLITE_READONLY: return fail("cannot be changed: it, or its folder, is read-only");
    case SQLITE_CANTOPEN: return fail("cannot be opened: check its permissions, and its folder's");
    case SQLITE_NOMEM: return fail("needs more memory than there is");
    case SQLITE_IOERR:
      return fail("cannot be read or written; is the disk full? The game is as it was before this command");
    default: damaged(sqlite3_errmsg(connection_.get()));
  }
}

}  // namespace muster::games
