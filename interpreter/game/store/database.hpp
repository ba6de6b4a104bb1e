// SQLite behind a few checked calls. Every failure is a GameError that names the file and says what it
// means for the game.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <variant>

#include "support/platform/files.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace muster::games {

class Database;

using SqlValue = std::variant<std::int64_t, std::string_view>;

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

class Database {
 public:
  /// `shown` is its name in messages. Closing it rolls back what was not committed.
  Database(const platform::Path& path, std::string shown);

  /// Lets go of the file, and goes on with a copy of it as it stands. No statement may be alive.
  void continue_in_memory();

  void script(const char* sql);
  void execute(const char* sql, std::initializer_list<SqlValue> values = {});
  /// The first column of the first row; 0 if there is none.
  std::int64_t number(const char* sql, std::initializer_list<SqlValue> values = {});
  std::string text(const char* sql, std::initializer_list<SqlValue> values = {});
  [[nodiscard]] std::int64_t last_id() const;

  [[noreturn]] void damaged(std::string_view how) const;

 private:
  friend class Statement;
  void check(int result) const;

  std::string shown_;
  platform::Reservation reservation_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

}  // namespace muster::games
