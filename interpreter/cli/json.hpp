// `--json`: one document on standard output, with its keys in the order written.
#pragma once

#include <nlohmann/json.hpp>

#include "cli/output.hpp"
#include "grammar/text.hpp"
#include "report/document.hpp"

namespace muster {

using Json = nlohmann::ordered_json;

/// Pure ASCII, so that any text survives unchanged and still cannot control a terminal.
inline std::string json_text(const Json& document) {
  return document.dump(2, ' ', true, Json::error_handler_t::replace) + "\n";
}

inline void print_json(const Json& document) { print(json_text(document)); }

/// An object for each row, with the columns' names in lower case as its keys.
inline Json table_json(const Table& table) {
  Json rows = Json::array();
  for (const auto& cells : table.rows) {
    Json& row = rows.emplace_back(Json::object());
    for (std::size_t i = 0; i < cells.size(); ++i) row[fold_text(table.columns.at(i))] = cells[i];
  }
  return rows;
}

}  // namespace muster
