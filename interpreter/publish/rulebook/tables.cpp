// A `table` declaration as players look it up, with the chance of each row.
#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "program/dice.hpp"
#include "program/distribution.hpp"
#include "publish/document/words.hpp"
#include "publish/rulebook/parts.hpp"
#include "publish/rulebook/prose.hpp"

namespace muster {
namespace {

using Chances = std::map<Word, double>;
constexpr Word max_totals = 2000;

std::optional<Word> whole_number(std::string_view digits) {
  Word number = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  if (error != std::errc{} || end != digits.data() + digits.size() || number > Dice::max_bonus)
    return std::nullopt;
  return number;
}

std::optional<Word> constant_of(const Node& node) {
  if (node.is(Syntax::number)) return whole_number(node.text);
  const std::optional unary = ast::as<ast::Unary>(node);
  const std::optional<Word> size = unary && !unary->is_not() ? constant_of(unary->operand()) : std::nullopt;
  return size ? std::optional(-*size) : std::nullopt;
}

Chances combined(const Chances& left, const Chances& right, char operation) {
  Chances all;
  if (std::ssize(left) * std::ssize(right) > max_totals * max_totals / 10) return all;
  for (const auto& [a, p] : left) {
    for (const auto& [b, q] : right) {
      if (std::abs(a) > Dice::max_bonus || std::abs(b) > Dice::max_bonus) return {};
      all[operation == '+' ? a + b : (operation == '-' ? a - b : a * b)] += p * q;
    }
  }
  return all;
}

/// What named dice are before any modifier. Null for any other roll.
const Node* named_dice_of(const Node& roll, const RuleSet& rules) {
  if (!roll.is(Syntax::name) && !roll.is(Syntax::call)) return nullptr;
  for (const Declaration& declaration : rules.declarations) {
    if (declaration.node.is(Syntax::named_dice) && declaration.node.text == roll.text)
      return &ast::Function{declaration.node}.definition();
  }
  return nullptr;
}

/// Empty unless the roll is written out in dice and numbers.
Chances chances_of(const Node& roll) {
  if (const std::optional<Word> number = constant_of(roll)) return {{*number, 1}};
  if (const std::optional sum = ast::as<ast::Binary>(roll); sum && sum->op().find_first_of("+-*") == 0) {
    return combined(chances_of(sum->left()), chances_of(sum->right()), sum->op()[0]);
  }
  if (!roll.is(Syntax::dice)) return {};
  const std::optional<Dice> dice = parse_dice(roll.text);
  return dice ? chances_of_totals(*dice) : Chances();
}

/// Takes the share of the rolls that a key covers out of `left`. Nothing if it is not written in numbers.
std::optional<double> take_share(Chances& left, const Node& key) {
  const std::optional range = ast::as<ast::Range>(key);
  const auto bound = [](const Node* end, Word open) { return end == nullptr ? open : constant_of(*end); };
  const std::optional<Word> low = bound(range ? range->low() : &key, none);
  const std::optional<Word> high = bound(range ? range->high() : &key, std::numeric_limits<Word>::max());
  if (!low || !high) return std::nullopt;
  double share = 0;
  for (auto roll = left.lower_bound(*low); roll != left.end() && roll->first <= *high;
       roll = left.erase(roll)) {
    share += roll->second;
  }
  return share;
}

std::string as_percentage(double share) {
  if (share <= 0) return "0%";
  return share < 0.0005 ? "<0.1%" : fmt::format("{:.1f}%", share * 100);
}

/// Each row's chance once `again` rows have been rolled again. Empty if that cannot be told from the text.
std::vector<std::string> row_chances(const std::vector<ast::Row>& rows, Chances left) {
  if (left.empty()) return {};
  std::vector<double> shares;
  double settled = 0;
  for (const ast::Row row : rows) {
    double share = 0;
    for (const Node& key : row.keys()) {
      const std::optional<double> part = take_share(left, key);
      if (!part) return {};
      share += *part;
    }
    if (row.is_else()) {
      for (const auto& [roll, chance] : std::exchange(left, {})) share += chance;
    }
    shares.push_back(share);
    if (!row.rolls_again()) settled += share;
  }
  if (!left.empty() || settled <= 0) return {};
  std::vector<std::string> shown;
  for (std::size_t i = 0; i < rows.size(); ++i)
    shown.push_back(rows[i].rolls_again() ? "" : as_percentage(shares[i] / settled));
  return shown;
}

std::string keys_of(const Prose& prose, ast::Row row) {
  std::vector<std::string> keys;
  for (const Node& key : row.keys()) keys.push_back(prose.expression(key));
  return keys.empty() ? "Anything else" : join(keys, ", ");
}

/// The author's own words for a row, if it has any, stand for its block.
std::string consequence_of(const Prose& prose, ast::Row row) {
  if (row.rolls_again()) return "Roll again.";
  if (!row.doc().empty()) return on_one_line(row.doc());
  return row.block() != nullptr ? as_sentence(prose.statements(*row.block())) : "";
}

Table grid_of(const Prose& prose, ast::Table table, Chances left) {
  Table grid{.columns = {capitalised(prose.clause("", table.by()))}};
  for (const Node& column : table.columns()) {
    const std::optional<double> share = left.empty() ? std::nullopt : take_share(left, column);
    grid.columns.push_back(prose.expression(column) + (share ? " (" + as_percentage(*share) + ")" : ""));
  }
  for (const ast::Row row : table.rows()) {
    auto& cells = grid.rows.emplace_back(1, keys_of(prose, row));
    for (const Node& result : row.results()) cells.push_back(prose.expression(result));
  }
  return grid;
}

Table rows_of(const Prose& prose, ast::Table table, const Chances& chances) {
  const std::vector<ast::Row> rows = table.rows().to_vector();
  const std::vector<std::string> shares = row_chances(rows, chances);
  Table list{.columns = {table.by() != nullptr ? capitalised(prose.clause("", table.by())) : "Roll", "Chance",
                         "Result", "Gives", "What happens"}};
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const ast::Row row = rows[i];
    list.rows.push_back({keys_of(prose, row), shares.empty() ? "" : shares[i],
                         row.text() != nullptr ? prose.message(*row.text()) : "",
                         row.results().empty() ? "" : prose.expression(row.results().front()),
                         consequence_of(prose, row)});
  }
  return without_blank_columns(std::move(list));
}

}  // namespace

Blocks explain_table(ast::Table table, const RuleSet& rules) {
  const Prose prose(table.node());
  Document part;
  Chances chances;
  if (const Node* written = table.roll()) {
    const Node* named = named_dice_of(*written, rules);
    const Node& roll = named != nullptr ? *named : *written;
    chances = chances_of(roll);
    part.add(Paragraph{"Roll " + prose.expression(roll) +
                       (!table.columns().empty() ? " for the column." : ".") +
                       (chances.empty() ? "" : " The chances are before any modifier.")});
  } else if (table.across() != nullptr) {
    part.add(Paragraph{as_sentence(prose.clause("the columns are for ", table.across()))});
  }
  part.add(!table.columns().empty() ? grid_of(prose, table, chances) : rows_of(prose, table, chances));
  return std::move(part.blocks);
}

}  // namespace muster
