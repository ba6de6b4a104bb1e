#include "publish/view/news.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "publish/document/words.hpp"
#include "publish/view/lens.hpp"
#include "publish/view/overview.hpp"

namespace muster {
namespace {

bool same_field(const Assignment& a, const Assignment& b, Viewer viewer) {
  return a.thing.identity == b.thing.identity && a.title(viewer) == b.title(viewer);
}

/// One phase's news for one viewer, with repeats folded together.
class PhaseNews {
 public:
  PhaseNews(std::string name, Viewer viewer) : name_(std::move(name)), viewer_(viewer) {}

  [[nodiscard]] const std::string& name() const { return name_; }

  void add(const Event& event, const Trace& accounted) {
    if (event.type == EventType::phase || event.type == EventType::question) return;
    if (const Payment* payment = event.as<Payment>(); payment != nullptr && accounted.is_holder(*payment))
      return;
    if (event.type == EventType::payment || event.type == EventType::change ||
        event.type == EventType::sighting)
      return add_small_print(event);
    const Roll* roll = event.as<Roll>();
    if (roll != nullptr && last_roll_ != nullptr && roll->dice == last_roll_->dice &&
        roll->purpose == last_roll_->purpose) {
      items_.back() += "; " + roll->outcome();
    } else {
      const std::string& rule = event.rule.to(viewer_);
      const bool cites_rule = event.type == EventType::refusal && !rule.empty();
      items_.push_back(text_of(event, viewer_) + (cites_rule ? " (rule " + rule + ")" : ""));
    }
    last_roll_ = roll;
  }

  void write(Document& part) const {
    if (items_.empty() && small_print_.empty()) return;
    if (!name_.empty()) part.add(Heading{name_, 3});
    if (!items_.empty()) part.add(Bullets{items_});
    std::vector<std::string> texts;
    texts.reserve(small_print_.size());
    for (const Event& event : small_print_) texts.push_back(text_of(event, viewer_));
    if (!texts.empty()) part.add(Paragraph{join(texts, "; ") + ".", true});
  }

 private:
  void add_small_print(const Event& event) {
    if (const Assignment* change = event.as<Assignment>(); change != nullptr && fold(*change)) return;
    if (event.type == EventType::sighting) {
      const std::string text = text_of(event, viewer_);
      std::erase_if(small_print_, [&](const Event& earlier) {
        return earlier.type == EventType::sighting && earlier.digest == event.digest &&
               text_of(earlier, viewer_) == text;
      });
    }
    small_print_.push_back(event);
  }

  /// Makes "a: 6 → 5" and then "a: 5 → 4" into "a: 6 → 4". False if there is nothing to fold it into.
  bool fold(const Assignment& change) {
    const auto last = std::find_if(small_print_.rbegin(), small_print_.rend(), [&](const Event& earlier) {
      return earlier.as<Assignment>() != nullptr && same_field(*earlier.as<Assignment>(), change, viewer_);
    });
    if (last == small_print_.rend()) return false;
    auto& earlier = std::get<Assignment>(last->about);
    if (!includes(change.saw_old & earlier.saw_old, viewer_) ||
        earlier.now.to(viewer_) != change.old.to(viewer_))
      return false;
    earlier.now = change.now;
    if (earlier.old.to(viewer_) == earlier.now.to(viewer_)) small_print_.erase(std::next(last).base());
    return true;
  }

  std::string name_;
  Viewer viewer_;
  std::vector<std::string> items_;
  const Roll* last_roll_ = nullptr;  ///< if the last item is a roll
  std::vector<Event> small_print_;
};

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

Blocks news_of_turn(std::span<const Step> steps, Viewer viewer, NewsDetail detail, const Trace& accounted) {
  std::vector<PhaseNews> phases;
  for (const Step& step : steps) {
    const std::vector<Event> announcements = step.announcements();
    for (const Event& event : announcements.empty() ? step.events : announcements) {
      if (!includes(event.audience, viewer)) continue;
      const bool in_words = event.type == EventType::message || event.type == EventType::ending ||
                            event.type == EventType::letter;
      if (detail == NewsDetail::headlines && !in_words) continue;
      const std::string name = detail == NewsDetail::full && step.turn > 0 ? spaced(event.phase) : "";
      if (phases.empty() || phases.back().name() != name) phases.emplace_back(name, viewer);
      phases.back().add(event, accounted);
    }
  }
  Document part;
  for (const PhaseNews& phase : phases) phase.write(part);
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
