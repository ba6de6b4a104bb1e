// CSV cut into its cells, at whichever of the usual separators it has.
#pragma once

#include <string>
#include <vector>

#include "support/diagnostic.hpp"

namespace muster {

struct CsvCell {
  std::size_t column = 0;
  std::string text;
  Span span;
};

struct CsvRow {
  std::vector<CsvCell> cells;  ///< only those that hold something, and at least one
  std::size_t width = 0;
  std::size_t number = 0;  ///< from 0, counting empty rows too
  bool is_remark = false;  ///< its line begins with #
};

/// What becomes of a line that begins with #.
enum class Remarks : std::uint8_t { marked, read };

/// None after a mistake, which it reports.
std::vector<CsvRow> read_csv_rows(const Sources& sources, std::uint32_t file, Remarks remarks,
                                  Diagnostics& diagnostics);

}  // namespace muster
