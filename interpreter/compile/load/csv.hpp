// A table as spreadsheets save it. It is read once all the declarations are in, since its header is the row
// that names their fields.
#pragma once

#include <map>
#include <string>

#include "compile/load/rule_set.hpp"
#include "grammar/ast/files.hpp"

namespace muster {

/// What the reading of one table shares with the loader.
struct TableReading {
  const RuleSet& rules;
  Diagnostics& diagnostics;
  std::map<std::string, int>& numbered;  ///< how many rows each kind has had from files that say `numbered`
  /// Titles and notes were once read as things, and a game that began so must keep them.
  bool keeps_notes = false;
  bool has_dropped_notes = false;
};

/// A map from the kind or relation to its things or links; blank if the file cannot be read.
Datum read_csv(std::uint32_t file, ast::Data line, TableReading& reading);

/// The rows of a table that belongs to no rules, under the heading of their names.
Datum read_lone_table(const Sources& sources, std::uint32_t file, Diagnostics& diagnostics);

}  // namespace muster
