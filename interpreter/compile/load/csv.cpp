// A table as spreadsheets save it: with a title above the header, and empty rows and columns anywhere.
#include <fmt/core.h>

#include <algorithm>

#include "compile/load/csv_cells.hpp"
#include "compile/load/data.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

/// Titles fill fewer cells than a typical row, and the header no fewer.
std::size_t header_index(const std::vector<CsvRow>& rows) {
  std::vector<std::size_t> filled;
  for (const CsvRow& row : rows) {
    if (row.cells.size() > 1) filled.push_back(row.cells.size());
  }
  if (filled.empty()) return 0;
  std::sort(filled.begin(), filled.end());
  const std::size_t typical = filled[(filled.size() - 1) / 2];
  std::size_t index = 0;
  while (rows[index].cells.size() < typical) ++index;
  return index;
}

bool same_cells(const CsvRow& a, const CsvRow& b) {
  return std::equal(a.cells.begin(), a.cells.end(), b.cells.begin(), b.cells.end(),
                    [](const CsvCell& x, const CsvCell& y) { return x.text == y.text; });
}

Span span_of_row(const CsvRow& row) {
  return {row.cells.front().span.file, row.cells.front().span.begin, row.cells.back().span.end};
}

class CsvTable {
 public:
  CsvTable(const CsvRow& header, std::string_view kind, Diagnostics& diagnostics)
      : diagnostics_(diagnostics) {
    const std::vector<CsvCell>& cells = header.cells;
    links_ = cells.size() >= 2 && fold_text(cells[0].text) == "from" && fold_text(cells[1].text) == "to";
    const auto named = std::find_if(cells.begin(), cells.end(), [&](const CsvCell& cell) {
      return fold_text(cell.text) == fold_text(kind);
    });
    name_column_ = (named != cells.end() ? *named : cells.front()).column;
    KeySet seen;
    for (CsvCell cell : cells) {
      std::replace_if(
          cell.text.begin(), cell.text.end(), [](char byte) { return byte == ' ' || byte == '\n'; }, '_');
      if (links_ && headings_.size() < 2) cell.text = fold_text(cell.text);
      // A field may be called after its kind.
      if (links_ || cell.column != name_column_) seen.add(fold_text(cell.text), cell.span, diagnostics);
      headings_.emplace(cell.column, cell);
    }
    const CsvCell& first = headings_.at(name_column_);
    table_ = {links_ ? Datum::Shape::list : Datum::Shape::map,
              span_of_row(header),
              {},
              links_ ? "" : first.text,
              first.span};
  }

  void add(const CsvRow& row) {
    Datum entry{Datum::Shape::map, span_of_row(row)};
    for (const CsvCell& cell : row.cells) {
      const auto heading = headings_.find(cell.column);
      if (heading == headings_.end()) {
        diagnostics_.error(
            cell.span, "this cell has no heading above it",
            "A list with commas in one cell needs quotes round it. Otherwise, name the column.");
        return;
      }
      if (!links_ && cell.column == name_column_) {
        entry.key = cell.text;
        entry.key_span = cell.span;
      } else {
        entry.items.push_back(
            {Datum::Shape::scalar, cell.span, cell.text, heading->second.text, heading->second.span});
      }
    }
    if (!links_ && entry.key.empty()) {
      diagnostics_.error(entry.span, "this row has no name",
                         fmt::format("Each row's name is read from the column \"{}\". If the names are "
                                     "elsewhere, move them to the first column.",
                                     table_.key));
    } else if (links_ || names_.add(entry.key, entry.key_span, diagnostics_)) {
      table_.items.push_back(std::move(entry));
    }
  }

  Datum take() {
    const std::string last = table_.items.empty() ? "" : fold_text(table_.items.back().key);
    if (last == "total" || last == "totals" || last == "sum") {
      diagnostics_.warning(table_.items.back().key_span,
                           "this row looks like a total, but is read like the others",
                           "Delete it, or start its line with #.");
    }
    return std::move(table_);
  }

 private:
  Diagnostics& diagnostics_;
  bool links_ = false;
  std::size_t name_column_ = 0;
  std::map<std::size_t, CsvCell> headings_;  ///< by column
  KeySet names_;
  Datum table_;
};

}  // namespace

Datum read_csv(const Sources& sources, std::uint32_t file, std::string_view kind, Diagnostics& diagnostics) {
  const std::vector<CsvRow> rows = read_csv_rows(sources, file, Remarks::skipped, diagnostics);
  if (rows.empty()) return {};
  const std::size_t header = header_index(rows);
  CsvTable table(rows[header], kind, diagnostics);
  for (std::size_t index = header + 1; index < rows.size(); ++index) {
    if (!same_cells(rows[index], rows[header])) table.add(rows[index]);
  }
  return table.take();
}

}  // namespace muster
