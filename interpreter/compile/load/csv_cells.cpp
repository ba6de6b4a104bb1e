#include "compile/load/csv_cells.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "support/text.hpp"

namespace muster {
namespace {

struct CsvCells {
  std::vector<CsvRow> rows;
  std::optional<Span> bad_quote;
};

class CsvSplitter {
 public:
  CsvSplitter(std::string_view text, std::uint32_t file, char separator, Remarks remarks)
      : text_(text), file_(file), separator_(separator), remarks_(remarks) {}

  CsvCells split() {
    while (at_ < text_.size()) {
      const bool is_hint = text_.substr(at_).starts_with("sep=");
      const bool is_remark = remarks_ == Remarks::marked && text_.substr(at_).starts_with('#');
      const std::string_view whole = text_;
      const std::optional<Span> bad_quote = grid_.bad_quote;
      // A remark is one line, whatever quotes are in it.
      if (is_remark || is_hint) text_ = text_.substr(0, text_.find('\n', at_));
      CsvRow row = read_row();
      row.is_remark = is_remark;
      rows_ += is_remark || is_hint ? 0 : 1;
      text_ = whole;
      if (is_remark || is_hint) grid_.bad_quote = bad_quote;
      if (!row.cells.empty() && !is_hint) grid_.rows.push_back(std::move(row));
    }
    return std::move(grid_);
  }

 private:
  CsvRow read_row() {
    CsvRow row{.number = rows_};
    for (bool more = true; more; ++at_) {
      CsvCell cell = read_cell();
      cell.column = row.width++;
      if (!cell.text.empty()) row.cells.push_back(std::move(cell));
      more = at_ < text_.size() && text_[at_] == separator_;
    }
    return row;
  }

  [[nodiscard]] bool at_cell_end() const {
    return at_ >= text_.size() || text_[at_] == separator_ || text_[at_] == '\n';
  }

  CsvCell read_cell() {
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
  Remarks remarks_;
  std::size_t rows_ = 0;
  std::size_t at_ = 0;
  CsvCells grid_;
};

/// The separator under which most rows have one width, and then the greater width.
CsvCells best_split(std::string_view text, std::uint32_t file, Remarks remarks) {
  CsvCells best;
  std::pair<std::size_t, std::size_t> best_fit;
  for (const char separator : {',', ';', '\t', '|'}) {
    CsvCells grid = CsvSplitter(text, file, separator, remarks).split();
    std::map<std::size_t, std::size_t> rows_by_width;
    std::pair<std::size_t, std::size_t> fit;
    for (const CsvRow& row : grid.rows) {
      if (row.width > 1 && !row.is_remark) fit = std::max(fit, {++rows_by_width[row.width], row.width});
    }
    if (separator == ',' || fit > best_fit) {
      best = std::move(grid);
      best_fit = fit;
    }
  }
  return best;
}

}  // namespace

std::vector<CsvRow> read_csv_rows(const Sources& sources, std::uint32_t file, Remarks remarks,
                                  Diagnostics& diagnostics) {
  const std::string& text = sources.file(file).text;
  if (text.starts_with("PK\x03\x04") || text.starts_with("ÐÏ\x11")) {
    diagnostics.error({file, 0, 0}, "this is a workbook, not CSV",
                      "In the spreadsheet, choose Save As and then CSV.");
    return {};
  }
  CsvCells grid = best_split(text, file, remarks);
  if (grid.bad_quote) {
    diagnostics.error(*grid.bad_quote, "this quote is not closed at the end of its cell",
                      "Put quotes round the whole cell, and write \"\" for a quote inside it.");
    return {};
  }
  return std::move(grid.rows);
}

}  // namespace muster
