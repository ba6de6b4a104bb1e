// A table as CSV, for other programs or for a spreadsheet.
#include <algorithm>

#include "publish/document/document.hpp"
#include "publish/document/words.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

bool is_digit(char32_t c) { return c >= U'0' && c <= U'9'; }

std::string in_quotes(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : text) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + "\"";
}

std::string quoted_if_need_be(const std::string& cell) {
  return cell.find_first_of(",;\"") == std::string::npos ? cell : in_quotes(cell);
}

bool opens_formula(std::string_view cell) { return trimmed(cell).find_first_of("=+-@") == 0; }

std::string csv_cell(const std::string& text) {
  const std::string cell = on_one_line(text);
  const std::string_view start = trimmed(cell);
  const bool is_negative_number =
      start.size() > 1 && start[0] == '-' && start.find_first_not_of("0123456789.", 1) == std::string::npos;
  return quoted_if_need_be(opens_formula(cell) && !is_negative_number ? "'" + cell : cell);
}

/// A spreadsheet keeps 15 digits, and drops a leading zero.
bool survives_as_number(std::string_view cell) {
  constexpr std::size_t most_digits = 15;
  if (cell.starts_with('+') || cell.starts_with('-')) cell.remove_prefix(1);
  return !cell.empty() && cell.size() <= most_digits && (cell[0] != '0' || cell.size() == 1) &&
         std::ranges::all_of(cell, [](char c) { return c >= '0' && c <= '9'; });
}

/// "0104", "3-1", "1e5", "May 1861" and "true" would all be changed. Months differ with the language, so any
/// one word with digits counts, except a label such as "B7".
bool would_be_converted(const std::string& cell) {
  const std::u32string codes = to_code_points(cell);
  if (codes.empty()) return false;
  if (opens_formula(cell) || cell[0] == '#' || cell[0] == '\'' || fold_text(cell) == "true" ||
      fold_text(cell) == "false")
    return true;
  if (is_letter(codes[0]) && std::all_of(codes.begin() + 1, codes.end(), is_digit)) return false;
  int words = 0;
  for (std::size_t i = 0; i < codes.size(); ++i)
    words += is_letter(codes[i]) && (i == 0 || !is_letter(codes[i - 1])) ? 1 : 0;
  return words <= (is_digit(codes[0]) && cell.find(':') != std::string::npos ? 2 : 1) &&
         std::ranges::any_of(codes, is_digit);
}

/// A formula that is only a quoted text is the one way to give a cell of a CSV file its type.
std::string spreadsheet_cell(const std::string& text, bool may_be_number) {
  constexpr std::size_t longest_text_in_a_formula = 255;
  const std::string cell(trimmed(on_one_line(text)));
  if ((may_be_number && survives_as_number(cell)) || !would_be_converted(cell))
    return quoted_if_need_be(cell);
  if (cell.size() > longest_text_in_a_formula) return csv_cell(cell);
  const std::string formula = "=" + in_quotes(cell);
  return cell.find_first_of(",;\"") == std::string::npos ? formula : in_quotes(formula);
}

}  // namespace

std::string write_csv(const Table& table) {
  const auto line = [](std::vector<std::string> row) {
    std::ranges::transform(row, row.begin(), csv_cell);
    return join(row, ",") + "\n";
  };
  std::string text = table.columns.empty() ? "" : line(table.columns);
  for (const auto& row : table.rows) text += line(row);
  return text;
}

std::string write_spreadsheet(const Table& table, char separator) {
  std::string text = "\uFEFF";
  const auto add = [&](std::vector<std::string> row, bool is_heading) {
    for (std::size_t i = 0; i < row.size(); ++i)
      row[i] =
          spreadsheet_cell(row[i], !is_heading && (i >= table.holds_text.size() || !table.holds_text[i]));
    text += join(row, {&separator, 1}) + "\r\n";
  };
  if (!table.columns.empty()) add(table.columns, true);
  for (const auto& row : table.rows) add(row, false);
  return text;
}

}  // namespace muster
