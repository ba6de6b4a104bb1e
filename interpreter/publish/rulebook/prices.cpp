// What orders cost. A cost is stated if it is the same all game: as one figure, as so much each, or as a
// column of figures for one parameter.
#include <algorithm>

#include "publish/document/words.hpp"
#include "publish/rulebook/parts.hpp"
#include "publish/view/world_tables.hpp"

namespace muster {
namespace {

struct Tariff {
  std::string words;  ///< the cost, or where to find it
  bool is_figure = false;
  std::string by;  ///< what the rows are of
  std::vector<std::pair<std::string, std::string>> rows;
  KindId kind = absent;  ///< of the rows, if they are things
  bool is_each = false;
};

Tariff tariff_of(Edition& edition, ast::Order syntax, ast::Price price) {
  const Program& program = edition.program();
  const Order& order = program.orders[find_named(program.orders, syntax.name())];
  const Formula* formula = edition.formula(&price.cost());
  if (formula == nullptr) return {varies};

  // The first argument is the giver.
  std::vector<Word> arguments(order.parameters.size() + 1, none);
  std::vector<std::size_t> open = formula->uses;
  if (formula->multiplier) {
    arguments[*formula->multiplier] = 1;
    std::erase(open, *formula->multiplier);
    // In `cost amount gold` the player names the sum, which is no price.
    const std::optional amount = ast::as<ast::Amount>(price.cost());
    if (amount && ast::is_name(amount->quantity(), order.parameters[*formula->multiplier - 1].name))
      return {"the " + spaced(amount->name()) + " that you name"};
  }
  Tariff tariff{.is_each = formula->multiplier.has_value()};
  if (open.empty()) {
    const std::optional<VisibleValue> cost = edition.evaluate(*formula, arguments);
    return cost ? Tariff{edition.words(*cost) + (tariff.is_each ? " each" : ""), true} : Tariff{varies};
  }
  if (open.size() > 1) return {varies};

  const std::size_t varied = open.front();
  const Type* type = varied == 0 ? order.context.front() : order.parameters[varied - 1].type;
  const Node* domain = varied == 0 ? nullptr : syntax.parameters().to_vector()[varied - 1].domain();
  for (const Word choice : fixed_choices(edition, type, domain).value_or(std::vector<Word>())) {
    arguments[varied] = choice;
    if (const std::optional<VisibleValue> cost = edition.evaluate(*formula, arguments))
      tariff.rows.emplace_back(edition.words({choice, type}), edition.words(*cost));
  }
  if (type->is(Tag::thing)) tariff.kind = type->kind();
  tariff.by = varied == 0 ? "side" : called(program, order.parameters[varied - 1]);
  tariff.words = "by " + tariff.by + ", see " + std::string(chapters::prices);
  return tariff.rows.empty() || type->item != nullptr ? Tariff{varies} : tariff;
}

/// As ", paid by the army", unless the giver pays.
std::string payer_of(ast::Price price) {
  const Node* payer = price.payer();
  if (payer == nullptr || ast::is_name(*payer, "self")) return "";
  const bool has_name = (payer->is(Syntax::name) || payer->is(Syntax::field)) && payer->text.size() > 2;
  return has_name ? ", paid by the " + spaced(payer->text) : ", from another purse";
}

/// The kinds whose prices the author has charted himself.
std::set<KindId> charted_prices(Edition& edition, const Outline& outline) {
  std::set<KindId> kinds;
  for (const Entry entry : outline.entries()) {
    if (entry.node().is(Syntax::view) && outline.chapter_at(entry.declaration->origin) == chapters::prices)
      kinds.insert(charted_kind(edition.program(), {entry.node()}));
  }
  kinds.erase(absent);
  return kinds;
}

/// Orders that are priced by the same list share a table.
void add_column(std::vector<Table>& grids, const std::string& order, const Tariff& tariff) {
  const auto has_same_rows = [&](const Table& grid) {
    return std::ranges::equal(grid.rows, tariff.rows, [](const auto& row, const auto& priced) {
      return row.front() == priced.first;
    });
  };
  auto grid = std::ranges::find_if(grids, has_same_rows);
  if (grid == grids.end()) {
    grid = grids.insert(grid, {.columns = {capitalised(tariff.by)}});
    for (const auto& [choice, cost] : tariff.rows) grid->rows.push_back({choice});
  }
  const std::string heading = order + (tariff.is_each ? " (each)" : "");
  for (std::size_t column = 1; column < grid->columns.size(); ++column) {
    const auto is_same = [&](const auto& row, const auto& priced) { return row[column] == priced.second; };
    if (!std::ranges::equal(grid->rows, tariff.rows, is_same)) continue;
    grid->columns[column] += ", " + heading;
    return;
  }
  grid->columns.push_back(heading);
  for (std::size_t i = 0; i < tariff.rows.size(); ++i) grid->rows[i].push_back(tariff.rows[i].second);
}

}  // namespace

std::string cost_in_words(Edition& edition, ast::Order order) {
  std::vector<std::string> costs;
  for (const ast::Price price : order.prices()) {
    const std::string words = tariff_of(edition, order, price).words;
    costs.push_back(words == varies ? words : words + payer_of(price));
  }
  return std::ranges::count(costs, varies) > 0 ? varies : join(costs, "; ");
}

Blocks price_list(Edition& edition, const Outline& outline) {
  Table list{.columns = {"Order", "Cost"}};
  std::vector<Table> grids;
  const std::set<KindId> charted = charted_prices(edition, outline);
  for (const Entry entry : outline.entries()) {
    const std::optional order = ast::as<ast::Order>(entry.node());
    for (const ast::Price price : order ? order->prices() : ast::ListOf<ast::Price>()) {
      const Tariff tariff = tariff_of(edition, *order, price);
      if (tariff.is_figure) list.rows.push_back({title_of(*order), tariff.words + payer_of(price)});
      if (!tariff.rows.empty() && !charted.contains(tariff.kind)) add_column(grids, title_of(*order), tariff);
    }
  }
  Blocks blocks = unless_empty(std::move(list));
  blocks.insert(blocks.end(), grids.begin(), grids.end());
  return blocks;
}

}  // namespace muster
