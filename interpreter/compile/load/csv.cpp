// CSV as spreadsheets save it: any of the usual separators, a title above the header, and empty rows
// and columns anywhere.
#include <fmt/core.h>

#include <algorithm>

#include "compile/load/data.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

struct Cell {
  std::size_t column = 0;
  std::string text;
  Span span;
};

struct CsvRow {
  std::vector<Cell> cells;  ///< only those that hold something, and at least one
  std::size_t width = 0;
};

struct Grid {
  std::vector<CsvRow> rows;
  std::optional<Span> bad_quote;
};

class CsvSplitter {
 public:
  CsvSplitter(std::string_view text, std::uint32_t file, char separator)
      : text_(text), file_(file), separator_(separator) {}

  Grid split() {
    while (at_ < text_.size()) {
      const bool remark = text_.substr(at_).starts_with('#') || text_.substr(at_).starts_with("sep=");
      CsvRow row;
      if (remark) at_ = std::min(text_.find('\n', at_), text_.size());
      for (bool more = true; more; ++at_) {
        Cell cell = read_cell();
        cell.column = row.width++;
        if (!cell.text.empty()) row.cells.push_back(std::move(cell));
        more = at_ < text_.size() && text_[at_] == separator_;
      }
      if (!row.cells.empty()) grid_.rows.push_back(std::move(row));
    }
    return std::move(grid_);
  }

 private:
  [[nodiscard]] bool at_cell_end() const {
    return at_ >= text_.size() || text_[at_] == separator_ || text_[at_] == '\n';
  }

  Cell read_cell() {
    while (!at_cell_end() && (text_[at_] == ' ' || text_[at_] == '\t')) ++at_;
    const std::size_t begin = at_;
    // ="0104" is how a spreadsheet is made to keep a leading zero.
    if (text_.substr(at_).starts_with("=\"")) ++at_;
    const bool quoted = text_.substr(at_).starts_with('"');
    std::string value;
    const bool closed = !quoted || read_quoted(value);
    const std::size_t rest = at_;
    while (!at_cell_end()) ++at_;
    const std::string_view bare = trimmed(text_.substr(rest, at_ - rest));
    const Span span{file_, static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(rest + bare.size())};
    if (quoted && (!closed || !bare.empty()) && !grid_.bad_quote) grid_.bad_quote = span;
    return {0, std::string(quoted ? trimmed(value) : bare), span};
  }

  bool read_quoted(std::string& value) {
    for (++at_; at_ < text_.size(); ++at_) {
      if (text_[at_] == '"') {
        ++at_;
        if (!text_.substr(at_).starts_with('"')) return true;
      }
      value += text_[at_];
    }
    return false;
  }

  std::string_view text_;
  std::uint32_t file_;
  char separator_;
  std::size_t at_ = 0;
  Grid grid_;
};

/// The separator under which most rows have one width, and then the greater width.
Grid best_grid(std::string_view text, std::uint32_t file) {
  Grid best;
  std::pair<std::size_t, std::size_t> best_fit;
  for (const char separator : {',', ';', '\t', '|'}) {
    Grid grid = CsvSplitter(text, file, separator).split();
    std::map<std::size_t, std::size_t> rows_by_width;
    std::pair<std::size_t, std::size_t> fit;
    for (const CsvRow& row : grid.rows) {
      if (row.width > 1) fit = std::max(fit, {++rows_by_width[row.width], row.width});
    }
    if (separator == ',' || fit > best_fit) {
      best = std::move(grid);
      best_fit = fit;
    }
  }
  return best;
}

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
                    [](const Cell& x, const Cell& y) { return x.text == y.text; });
}

Span span_of_row(const CsvRow& row) {
  return {row.cells.front().span.file, row.cells.front().span.begin, row.cells.back().span.end};
}

class CsvTable {
 public:
  CsvTable(const CsvRow& header, std::string_view kind, Diagnostics& diagnostics)
      : diagnostics_(diagnostics) {
    const std::vector<Cell>& cells = header.cells;
    links_ = cells.size() >= 2 && fold_text(cells[0].text) == "from" && fold_text(cells[1].text) == "to";
    const auto named = std::find_if(cells.begin(), cells.end(), [&](const Cell& cell) {
      return fold_text(cell.text) == fold_text(kind);
    });
    name_column_ = (named != cells.end() ? *named : cells.front()).column;
    KeySet seen;
    for (Cell cell : cells) {
      std::replace_if(
          cell.text.begin(), cell.text.end(), [](char byte) { return byte == ' ' || byte == '\n'; }, '_');
      if (links_ && headings_.size() < 2) cell.text = fold_text(cell.text);
      // A field may be called after its kind.
      if (links_ || cell.column != name_column_) seen.add(fold_text(cell.text), cell.span, diagnostics);
      headings_.emplace(cell.column, cell);
    }
    const Cell& first = headings_.at(name_column_);
    table_ = {links_ ? Datum::Shape::list : Datum::Shape::map,
              span_of_row(header),
              {},
              links_ ? "" : first.text,
              first.span};
  }

  void add(const CsvRow& row) {
    Datum entry{Datum::Shape::map, span_of_row(row)};
    for (const Cell& cell : row.cells) {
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
  std::map<std::size_t, Cell> headings_;  ///< by column
  KeySet names_;
  Datum table_;
};

}  // namespace

Datum read_csv(const Sources& sources, std::uint32_t file, std::string_view kind, Diagnostics& diagnostics) {
  const std::string& text = sources.file(file).text;
  if (text.starts_with("PK\x03\x04") || text.starts_with("ÐÏ\x11")) {
    diagnostics.error({file, 0, 0}, "this is a workbook, not CSV",
                      "In the spreadsheet, choose Save As and then CSV.");
    return {};
  }
  const Grid grid = best_grid(text, file);
  if (grid.bad_quote) {
    diagnostics.error(*grid.bad_quote, "this quote is not closed at the end of its cell",
                      "Put quotes round the whole cell, and write \"\" for a quote inside it.");
    return {};
  }
  if (grid.rows.empty()) return {};
  const std::size_t header = header_index(grid.rows);
  CsvTable table(grid.rows[header], kind, diagnostics);
  for (std::size_t index = header + 1; index < grid.rows.size(); ++index) {
    if (!same_cells(grid.rows[index], grid.rows[header])) table.add(grid.rows[index]);
  }
  return table.take();
}

}  // namespace muster
