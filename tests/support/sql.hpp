// What a database tool might do to a game's file.
#pragma once

#include <sqlite3.h>

#include <memory>
#include <string>

#include "tests/support/catch.hpp"

namespace muster::tests {

using Connection = std::unique_ptr<sqlite3, int (*)(sqlite3*)>;

/// It does not wait for a lock. The file stays open for as long as the result is kept.
inline Connection run_sql(const std::string& path, const std::string& sql) {
  sqlite3* opened = nullptr;
  sqlite3_open(path.c_str(), &opened);
  Connection connection(opened, sqlite3_close);
  REQUIRE(sqlite3_exec(opened, sql.c_str(), nullptr, nullptr, nullptr) == SQLITE_OK);
  return connection;
}

}  // namespace muster::tests
