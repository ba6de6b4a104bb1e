#include "publish/view/accounts.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "publish/document/words.hpp"
#include "publish/view/lens.hpp"
#include "publish/view/overview.hpp"

namespace muster {
namespace {

std::vector<const Field*> resource_fields(const Program& program) {
  std::vector<const Field*> fields;
  for (const FieldId index : program.kinds[program.seating.kind].fields) {
    if (program.fields[index].role == Field::Role::resource) fields.push_back(&program.fields[index]);
  }
  return fields;
}

Table balances_table(const Lens& lens, const std::vector<const Field*>& resources) {
  Table table{.columns = {"Side"}};
  for (const Field* field : resources) table.columns.push_back(capitalised(spaced(field->name)));
  for (const SideId side : lens.state.sides()) {
    auto& row = table.rows.emplace_back(1, viewer_name(lens.state, side));
    for (const Field* field : resources)
      row.push_back(lens.text(lens.field(lens.state.side_thing(side), *field)));
  }
  table = without_blank_columns(std::move(table));
  return table.columns.size() > 1 ? table : Table{};
}

std::string purpose_of(const Payment& payment, Viewer viewer) {
  const std::string& party = payment.other.to(viewer);
  const std::string other = party.empty() ? "" : (payment.amount > 0 ? "from " : "to ") + party;
  if (payment.reason.to(viewer).empty()) return capitalised(other);
  return capitalised(payment.reason.to(viewer)) + (other.empty() ? "" : " (" + other + ")");
}

}  // namespace

Table ledger_table(std::span<const Event> events, Viewer viewer) {
  Table table{.columns = {"Turn", "Phase", "Holder", "Resource", "Amount", "Balance", "For", "With"}};
  for (const Event& event : events) {
    if (event.as<Payment>() == nullptr || !includes(event.audience, viewer)) continue;
    const Payment& payment = *event.as<Payment>();
    table.rows.push_back({std::to_string(event.turn), spaced(event.phase), payment.holder.name.to(viewer),
                          spaced(payment.resource), std::to_string(payment.amount),
                          std::to_string(payment.balance), payment.reason.to(viewer),
                          payment.other.to(viewer)});
  }
  return table;
}

Table accounts_table(State& state, std::span<const Step> steps, Viewer viewer, const Trace& accounted) {
  const Lens lens{state, viewer};
  std::vector<const Field*> resources = resource_fields(lens.program());
  if (!viewer.is_side()) return balances_table(lens, resources);
  const Word side = state.side_thing(viewer);
  if (!lens.sees(side)) return {};
  std::erase_if(resources, [&](const Field* field) { return lens.field(side, *field).value == none; });
  if (resources.empty()) return {};

  constexpr std::size_t first_amount = 2;
  Table table{.columns = {"Turn", "Item"}};
  std::vector<std::string> closing{"", "In hand"};
  for (const Field* field : resources) {
    table.columns.push_back(capitalised(spaced(field->name)));
    closing.push_back(lens.text(lens.field(side, *field)));
  }
  std::vector<std::string> opening = closing;
  opening[1] = "Brought forward";
  std::vector<bool> opened(closing.size());

  for (const Step& step : steps) {
    for (const Event& event : step.events) {
      if (event.as<Payment>() == nullptr || !includes(event.audience, viewer)) continue;
      const Payment& payment = *event.as<Payment>();
      if (!accounted.is_holder(payment)) continue;
      const auto found = std::find(table.columns.begin() + first_amount, table.columns.end(),
                                   capitalised(spaced(payment.resource)));
      if (found == table.columns.end()) continue;
      const auto column = static_cast<std::size_t>(found - table.columns.begin());
      if (!opened[column]) opening[column] = std::to_string(payment.balance - payment.amount);
      opened[column] = true;

      std::vector<std::string> row{std::to_string(event.turn), purpose_of(payment, viewer)};
      const bool same_entry = !table.rows.empty() && table.rows.back()[column].empty() &&
                              std::equal(row.begin(), row.end(), table.rows.back().begin());
      if (!same_entry) table.rows.emplace_back(std::move(row)).resize(closing.size());
      table.rows.back()[column] = fmt::format("{:+}", payment.amount);
    }
  }
  if (!table.rows.empty()) table.rows.insert(table.rows.begin(), std::move(opening));
  table.rows.push_back(std::move(closing));
  return without_blank_columns(std::move(table));
}

}  // namespace muster
