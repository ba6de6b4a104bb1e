#include "compile/load/csv.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <tuple>

#include "compile/load/csv_cells.hpp"
#include "compile/load/csv_links.hpp"
#include "compile/load/data.hpp"
#include "compile/load/headings.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

using CsvRows = std::vector<CsvRow>;

/// Titles fill fewer cells than a typical row, and the header no fewer.
std::size_t header_by_shape(const CsvRows& rows) {
  std::vector<std::size_t> filled;
  for (const CsvRow& row : rows) {
    if (row.cells.size() > 1 && !row.is_remark) filled.push_back(row.cells.size());
  }
  std::ranges::sort(filled);
  const std::size_t typical = filled.empty() ? 0 : filled[(filled.size() - 1) / 2];
  return std::ranges::find_if(
             rows, [&](const CsvRow& row) { return !row.is_remark && row.cells.size() >= typical; }) -
         rows.begin();
}

bool same_cells(const CsvRow& a, const CsvRow& b) {
  return std::ranges::equal(a.cells, b.cells, {}, &CsvCell::text, &CsvCell::text);
}

Span span_of_row(const CsvRow& row) {
  return {row.cells.front().span.file, row.cells.front().span.begin, row.cells.back().span.end};
}

/// One cell that is plainly no name.
bool is_a_note(const CsvRow& row) {
  const std::string text = fold_text(row.cells.front().text);
  const auto opens_it = [&](std::string_view words) { return text.starts_with(words); };
  return row.cells.size() == 1 &&
         std::ranges::any_of(
             std::array{"# ", "*", "†", "note:", "notes:", "nb:", "n.b.", "source:", "sources:"}, opens_it);
}

class CsvTable {
 public:
  CsvTable(std::string file_name, ast::Data line, TableReading& reading, CsvRows rows)
      : line_(line),
        reading_(reading),
        diagnostics_(reading.diagnostics),
        rows_(std::move(rows)),
        file_name_(std::move(file_name)) {}

  /// Its key is the kind or relation.
  Datum read() {
    const std::size_t header = find_header();
    if (header == rows_.size()) return {};
    header_ = rows_[header];
    subject_ = subject_under(header_);
    CsvRows body;
    for (CsvRow& row : std::span(rows_).subspan(header + 1)) {
      if (is_wanted(row)) body.push_back(std::move(row));
    }
    const bool is_relation = subject_ && subject_->is_relation;
    links_ = (is_relation || !subject_) && head_ends(header_, subject_ ? &*subject_ : nullptr);
    if (is_relation && !links_) {
      if (is_matrix(header_, body)) return keyed(read_matrix(header_, body, *subject_, diagnostics_));
      diagnostics_.error(
          span_of_row(header_),
          fmt::format("this does not say which columns are the ends of each {}", subject_->name),
          "Head them `from` and `to`.");
      return {};
    }
    read_headings(body);
    table_ = {links_ ? Datum::Shape::list : Datum::Shape::map, span_of_row(header_)};
    for (const CsvRow& row : body) add(row);
    if (!links_ && !body.empty()) doubt_last_row(body.back());
    return keyed(std::move(table_));
  }

 private:
  /// It is named after `as`, or else by the first heading, or else by the file.
  [[nodiscard]] std::optional<TableSubject> subject_under(const CsvRow& header) const {
    if (line_.kind() != nullptr) return subject_called(reading_.rules, line_.kind()->text);
    for (const CsvCell& cell :
         std::span(header.cells).first(header.cells.front().text == "#" && header.cells.size() > 1 ? 2 : 1)) {
      const std::optional<TableSubject> headed = subject_called(reading_.rules, cell.text);
      if (headed && !headed->is_relation) return headed;
    }
    std::optional<TableSubject> filed = subject_called(reading_.rules, file_name_);
    return filed && filed->is_relation ? filed : std::nullopt;
  }

  /// How many of its cells name the subject or its fields. One cell alone may well be a thing called Port.
  [[nodiscard]] std::size_t names_in(CsvRow row) const {
    const std::optional<TableSubject> subject = subject_under(row);
    if (!subject || (row.is_remark && row.cells.front().text != "#")) return 0;
    const std::size_t ends = subject->is_relation && head_ends(row, &*subject) ? 2 : 0;
    const bool is_over_a_column = std::ranges::any_of(
        rows_, [&](const CsvRow& other) { return other.cells.front().column < row.cells.front().column; });
    return ends + std::ranges::count_if(row.cells, [&](const CsvCell& cell) {
             const std::string field = subject->field_headed(cell.text);
             return as_a_name(cell.text) == fold_text(subject->name) || field == "name" ||
                    (!field.empty() && (row.cells.size() > 1 || is_over_a_column));
           });
  }

  std::size_t find_header() {
    constexpr std::size_t most_above = 20;
    const std::size_t by_shape = header_by_shape(rows_);
    if (by_shape == rows_.size()) return by_shape;
    const std::size_t width = rows_[by_shape].cells.size();
    std::size_t best = by_shape;
    std::size_t most = names_in(rows_[best]);
    if (width > 1 && most + 1 >= width && most > 0 && subject_under(rows_[best])) return best;
    if (width == 1 && reading_.keeps_notes) return best;
    for (std::size_t index = 0; index < std::min(rows_.size(), most_above); ++index) {
      if (const std::size_t names = names_in(rows_[index]); names > most)
        std::tie(best, most) = std::pair(index, names);
    }
    // A matrix's header names no field, and is the first row to be as wide as the table.
    const std::optional<TableSubject> subject = subject_under(rows_[best]);
    for (std::size_t index = 0; most == 0 && subject && subject->is_relation && index < best; ++index) {
      if (!rows_[index].is_remark && rows_[index].cells.size() > 1 &&
          is_matrix(rows_[index], std::span(rows_).subspan(index + 1)))
        return index;
    }
    reading_.has_dropped_notes = width == 1 && best != by_shape;
    return best;
  }

  bool is_wanted(const CsvRow& row) {
    const std::string& first = row.cells.front().text;
    if (row.is_remark) {
      const bool is_an_error = first.ends_with('!') || first.ends_with('?') || first == "#N/A";
      const bool is_numbered = first.find_first_of("0123456789") == 1;
      if (row.cells.size() > 1 && first.find_first_of(" #", 1) != 1 && (is_an_error || is_numbered)) {
        diagnostics_.warning(row.cells.front().span, "this row begins with #, so it is not read",
                             is_an_error ? "A formula has failed here. Mend it in the spreadsheet."
                                         : "To have it read, write \"No. 1\" for \"#1\". If it is a comment, "
                                           "put a space after the #.");
      }
      return false;
    }
    if (!is_a_note(row) || reading_.keeps_notes) return !same_cells(row, header_);
    reading_.has_dropped_notes = true;
    return false;
  }

  [[nodiscard]] bool is_ignored(const CsvCell& heading) const {
    return heading.text.starts_with('#') || std::ranges::any_of(line_.ignored(), [&](const Node& name) {
             return as_a_name(name.text) == as_a_name(heading.text);
           });
  }

  /// The column under the kind's name; or one with no heading, left of those that are fields; or else the
  /// first.
  void find_name_column(const CsvRows& body) {
    const std::vector<CsvCell>& cells = header_.cells;
    auto named = std::ranges::find_if(cells, [&](const CsvCell& cell) {
      return line_.kind() != nullptr && fold_text(cell.text) == fold_text(line_.kind()->text);
    });
    const bool has_blank_corner = named == cells.end() && subject_ &&
                                  !subject_->field_headed(cells.front().text).empty() && !body.empty() &&
                                  body.front().cells.front().column < cells.front().column;
    if (has_blank_corner) {
      names_ = {body.front().cells.front().column, {}, cells.front().span};
      return;
    }
    if (named == cells.end())
      named = std::ranges::find_if_not(cells, [&](const CsvCell& cell) { return is_ignored(cell); });
    names_ = named != cells.end() ? *named : cells.front();
    const std::string field = subject_ ? subject_->field_headed(names_->text) : "";
    if (!field.empty() && field != "name" && fold_text(field) != fold_text(subject_->name)) {
      diagnostics_.warning(names_->span,
                           fmt::format("this column gives the rows their names, and does not fill {}", field),
                           "Put a column of names before it, or end the `data` line with `numbered`.");
    }
  }

  void read_headings(const CsvRows& body) {
    if (!links_ && !line_.is_numbered()) find_name_column(body);
    KeySet seen;
    for (CsvCell cell : header_.cells) {
      if (names_ && cell.column == names_->column) continue;
      if (is_ignored(cell)) {
        cell.text.clear();
      } else {
        const std::string field = subject_ ? subject_->field_headed(cell.text) : "";
        std::ranges::replace_if(cell.text, [](char byte) { return byte == ' ' || byte == '\n'; }, '_');
        if (!field.empty()) cell.text = field;
        seen.add(fold_text(cell.text), cell.span, diagnostics_);
      }
      headings_.emplace(cell.column, cell);
    }
  }

  void add(const CsvRow& row) {
    Datum entry{Datum::Shape::map, span_of_row(row)};
    for (const CsvCell& cell : row.cells) {
      const auto heading = headings_.find(cell.column);
      if (names_ && cell.column == names_->column) {
        entry.key = cell.text;
        entry.key_span = cell.span;
      } else if (heading == headings_.end()) {
        return diagnostics_.error(
            cell.span, "this cell has no heading above it",
            "A list with commas in one cell needs quotes round it. Otherwise, name the column.");
      } else if (!heading->second.text.empty()) {
        entry.items.push_back(
            {Datum::Shape::scalar, cell.span, cell.text, heading->second.text, heading->second.span});
      }
    }
    if (entry.key.empty() && entry.items.empty()) return;
    if (!links_ && !names_) {
      entry.key = fmt::format("{} {}", key(), ++reading_.numbered[key()]);
      entry.key_span = entry.span;
    }
    if (!links_ && entry.key.empty()) {
      diagnostics_.error(entry.span, "this row has no name",
                         fmt::format("Each row's name is read from the column \"{}\". If the names are "
                                     "elsewhere, move them to the first column.",
                                     names_->text));
    } else if (links_ || things_.add(entry.key, entry.key_span, diagnostics_,
                                     "Join the two, or rename one. If the rows have no names, end the `data` "
                                     "line with `numbered`.")) {
      table_.items.push_back(std::move(entry));
    }
  }

  void doubt_last_row(const CsvRow& row) {
    constexpr std::ptrdiff_t most_spaces_in_a_name = 4;
    const CsvCell& first = row.cells.front();
    const std::string name =
        fold_text(table_.items.empty() || !names_ ? first.text : table_.items.back().key);
    const bool is_total = name == "total" || name == "totals" || name == "sum";
    const bool is_sentence =
        row.cells.size() == 1 && header_.cells.size() > 1 &&
        std::ranges::count(name, ' ') >= (name.ends_with('.') ? 2 : most_spaces_in_a_name);
    if (is_total || is_sentence) {
      diagnostics_.warning(
          first.span,
          fmt::format("this row looks like a {}, but is read like the others", is_total ? "total" : "note"),
          "Delete it, or start its line with #.");
    }
  }

  [[nodiscard]] std::string key() const {
    if (line_.kind() != nullptr) return line_.kind()->text;
    if (subject_) return subject_->name;
    std::string heading = names_ ? names_->text : file_name_;
    std::ranges::replace(heading, ' ', '_');
    return heading;
  }

  [[nodiscard]] Datum keyed(Datum table) const {
    table.key = key();
    table.key_span =
        line_.kind() != nullptr ? line_.kind()->span : names_.value_or(header_.cells.front()).span;
    return table;
  }

  ast::Data line_;
  TableReading& reading_;
  Diagnostics& diagnostics_;
  CsvRows rows_;
  std::string file_name_;
  CsvRow header_;
  std::optional<TableSubject> subject_;
  bool links_ = false;
  std::optional<CsvCell> names_;             ///< the heading of the column of names, if there is one
  std::map<std::size_t, CsvCell> headings_;  ///< of the other columns; with no text for one that is ignored
  KeySet things_;
  Datum table_;
};

}  // namespace

Datum read_csv(std::uint32_t file, ast::Data line, TableReading& reading) {
  const std::size_t reported = reading.diagnostics.size();
  CsvRows rows = read_csv_rows(reading.rules.sources, file, Remarks::marked, reading.diagnostics);
  const std::filesystem::path path = reading.rules.sources.file(file).path;
  Datum table = CsvTable(path.stem().string(), line, reading, std::move(rows)).read();
  if (table.shape == Datum::Shape::blank && reading.diagnostics.size() > reported) return {};
  Datum root{Datum::Shape::map, {file, 0, 0}};
  if (table.shape != Datum::Shape::blank) root.items.push_back(std::move(table));
  return root;
}

Datum read_lone_table(const Sources& sources, std::uint32_t file, Diagnostics& diagnostics) {
  const RuleSet no_rules;
  const Node line{.kind = Syntax::data};
  std::map<std::string, int> numbered;
  TableReading reading{no_rules, diagnostics, numbered};
  return CsvTable("", {line}, reading, read_csv_rows(sources, file, Remarks::marked, diagnostics)).read();
}

}  // namespace muster
