// SQLite behind a few checked calls. Every failure is a GameError that names the file and says what it
// means for the game.
#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "game/play/error.hpp"
#include "support/platform/files.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace muster::games {

class Database;

struct Blob {
  std::string_view bytes;  ///< not empty
};

using SqlValue = std::variant<std::int64_t, std::string_view, Blob>;

class Statement {
 public:
  Statement(const Database& database, const char* sql);

  /// Starts it afresh with these parameters.
  Statement& with(std::initializer_list<SqlValue> values);
  /// Whether there is another row.
  bool next();
  [[nodiscard]] std::int64_t number(int column) const;
  [[nodiscard]] std::string text(int column) const;

 private:
  const Database& database_;
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
};

/// A file cannot be read or written. It says nothing of the game, so anyone may be told.
GameError file_error(const std::string& message);
/// What to add to a message about damage. `way_back` names a backup, or is empty.
std::string advice_after_damage(const std::string& way_back);

class Database {
 public:
  enum class Mode : std::uint8_t { read_write, read_only };

  /// `shown` is its name in messages. Closing it rolls back what was not committed.
  Database(const platform::Path& path, std::string shown, Mode mode = Mode::read_write);

  /// Whether the journal of a command that was killed lies beside it. Changes nothing.
  static bool needs_rollback(const std::string& path);

  /// Every message about damage will end with what this gives.
  void set_advice(std::function<std::string()> advice) { advice_ = std::move(advice); }

  /// Lets go of the file, and goes on with a copy of it as it stands. No statement may be alive.
  void continue_in_memory();
  /// Into an empty file, which is not synced. No transaction may be open.
  void copy_to(const platform::Path& file);
  /// False if it has committed, but the folder could not be synced to make sure of that.
  [[nodiscard]] bool commit();
  /// Puts a file that a database tool has switched to a write-ahead log back into one piece, if it can.
  void leave_write_ahead_mode();

  void script(const char* sql);
  void execute(const char* sql, std::initializer_list<SqlValue> values = {});
  /// The first column of the first row; 0 if there is none.
  std::int64_t number(const char* sql, std::initializer_list<SqlValue> values = {});
  std::string text(const char* sql, std::initializer_list<SqlValue> values = {});
  [[nodiscard]] std::int64_t last_id() const;

  [[noreturn]] void damaged(std::string_view how) const;
  [[noreturn]] void not_a_game() const;

 private:
  friend class Statement;
  void check(int result) const;
  void distrust_schema();
  void copy_into(sqlite3* copy);

  std::string shown_;
  std::function<std::string()> advice_ = [] { return std::string(); };
  std::optional<platform::Reservation> reservation_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

}  // namespace muster::games
