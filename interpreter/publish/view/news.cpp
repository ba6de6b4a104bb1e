#include "publish/view/news.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "publish/document/words.hpp"
#include "publish/view/lens.hpp"
#include "publish/view/overview.hpp"

namespace muster {
namespace {

constexpr std::string_view change_arrow = " → ";

/// Folds "a: 6 → 5" and then "a: 5 → 4" into "a: 6 → 4".
void add_change(std::vector<std::string>& changes, const std::string& text) {
  const std::size_t colon = text.find(": ");
  const std::size_t arrow = text.find(change_arrow, colon);
  if (arrow != std::string::npos) {
    const std::string subject = text.substr(0, colon + 2);
    const std::string was = std::string(change_arrow) + text.substr(subject.size(), arrow - subject.size());
    const auto last = std::find_if(changes.rbegin(), changes.rend(),
                                   [&](const std::string& change) { return change.starts_with(subject); });
    if (last != changes.rend() && last->ends_with(was)) {
      last->replace(last->size() - was.size(), was.size(), text.substr(arrow));
      if (*last == subject + text.substr(arrow + change_arrow.size()) + text.substr(arrow)) {
        changes.erase(std::next(last).base());
      }
      return;
    }
  }
  changes.push_back(text);
}

/// Folds "d6 for a: 1" and then "d6 for a: 4" into "d6 for a: 1; 4".
void add_roll(std::vector<std::string>& items, const std::string& text) {
  const std::size_t colon = text.find(": ");
  if (colon != std::string::npos && !items.empty() && items.back().starts_with(text.substr(0, colon + 2))) {
    items.back() += "; " + text.substr(colon + 2);
  } else {
    items.push_back(text);
  }
}

bool is_among(const std::vector<std::string>& texts, const std::string& text) {
  return std::find(texts.begin(), texts.end(), text) != texts.end();
}

struct PhaseNews {
  std::string name;
  std::vector<std::string> items;
  std::vector<std::string> changes;

  void add(const Event& event, const std::vector<std::string>& holders) {
    switch (event.type) {
      case EventType::phase:
      case EventType::question: break;
      case EventType::payment:
        if (!is_among(holders, event.payment.holder)) changes.push_back(event.text);
        break;
      case EventType::change: add_change(changes, event.text); break;
      case EventType::sighting:
        std::erase(changes, event.text);
        changes.push_back(event.text);
        break;
      case EventType::roll: add_roll(items, event.text); break;
      case EventType::refusal:
        items.push_back(event.text + (event.rule.empty() ? "" : " (rule " + event.rule + ")"));
        break;
      default: items.push_back(event.text);
    }
  }
};

std::vector<const Field*> resource_fields(const Program& program) {
  std::vector<const Field*> fields;
  for (const int index : program.kinds[program.seating.kind].fields) {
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

std::string purpose_of(const Payment& payment) {
  const std::string other =
      payment.other.empty() ? "" : (payment.amount > 0 ? "from " : "to ") + payment.other;
  if (payment.reason.empty()) return capitalised(other);
  return capitalised(payment.reason) + (other.empty() ? "" : " (" + other + ")");
}

}  // namespace

Blocks news_of_turn(std::span<const Step> steps, Viewer viewer, NewsDetail detail,
                    const std::vector<std::string>& holders) {
  std::vector<PhaseNews> phases;
  for (const Step& step : steps) {
    for (const Event& event : step.events) {
      if (!includes(event.audience, viewer)) continue;
      const bool in_words = event.type == EventType::message || event.type == EventType::ending;
      if (detail == NewsDetail::headlines && !in_words) continue;
      const std::string name = detail == NewsDetail::full && step.turn > 0 ? spaced(event.phase) : "";
      if (phases.empty() || phases.back().name != name) phases.push_back({name});
      phases.back().add(event, holders);
    }
  }
  Document part;
  for (PhaseNews& phase : phases) {
    if (phase.items.empty() && phase.changes.empty()) continue;
    if (!phase.name.empty()) part.add(Heading{phase.name, 3});
    if (!phase.items.empty()) part.add(Bullets{std::move(phase.items)});
    if (!phase.changes.empty()) part.add(Paragraph{join(phase.changes, "; ") + ".", true});
  }
  return std::move(part.blocks);
}

std::vector<std::span<const Step>> by_turn(std::span<const Step> steps) {
  std::vector<std::span<const Step>> turns;
  while (!steps.empty()) {
    std::size_t count = 1;
    while (count < steps.size() && steps[count].turn == steps[0].turn) ++count;
    turns.push_back(steps.first(count));
    steps = steps.subspan(count);
  }
  return turns;
}

std::string turn_title(int turn, const std::string& date) {
  if (turn == 0) return "Setup";
  const std::string number = fmt::format("Turn {}", turn);
  return date.empty() || date == number ? number : number + ": " + date;
}

Table accounts_table(State& state, std::span<const Step> steps, Viewer viewer,
                     const std::vector<std::string>& holders) {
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
      const Payment& payment = event.payment;
      if (event.type != EventType::payment || !includes(event.audience, viewer) ||
          !is_among(holders, payment.holder))
        continue;
      const auto found =
          std::find(table.columns.begin() + first_amount, table.columns.end(), capitalised(payment.resource));
      if (found == table.columns.end()) continue;
      const auto column = static_cast<std::size_t>(found - table.columns.begin());
      if (!opened[column]) opening[column] = std::to_string(payment.balance - payment.amount);
      opened[column] = true;

      std::vector<std::string> row{std::to_string(event.turn), purpose_of(payment)};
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
