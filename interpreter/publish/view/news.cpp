#include "publish/view/news.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "program/names.hpp"
#include "publish/document/words.hpp"
#include "publish/view/changes.hpp"
#include "publish/view/sentences.hpp"

namespace muster {
namespace {

/// One phase's news for one reader, with a side's orders in one sentence and like rolls in another.
class PhaseNews {
 public:
  PhaseNews(std::string name, const Narrator& narrator) : name_(std::move(name)), narrator_(narrator) {}

  [[nodiscard]] const std::string& name() const { return name_; }

  void add(const Event& event) {
    if (const Speech* order = event.type == EventType::order ? event.as<Speech>() : nullptr) {
      if (event.audience == everyone) {
        // An open order keeps its place, since the next may be a reply to it.
        rolls_.clear();
        items_.push_back(narrator_.of_orders(std::array{order}));
        return;
      }
      auto same = std::ranges::find_if(
          orders_, [&](const auto& each) { return each.front()->speaker == order->speaker; });
      (same != orders_.end() ? *same : orders_.emplace_back()).push_back(order);
      return;
    }
    const Roll* roll = event.as<Roll>();
    if (roll != nullptr && !rolls_.empty() && are_alike(*roll, *rolls_.back())) {
      items_.pop_back();
    } else {
      rolls_.clear();
    }
    if (roll != nullptr) rolls_.push_back(roll);
    items_.push_back(roll != nullptr ? narrator_.of_rolls(rolls_) : narrator_.of_event(event));
  }

  void write(Document& part) const {
    if (!name_.empty()) part.add(Heading{name_, 3});
    for (const auto& orders : orders_) part.add(Paragraph{narrator_.of_orders(orders), !items_.empty()});
    if (!items_.empty()) part.add(Bullets{items_});
  }

 private:
  [[nodiscard]] bool are_alike(const Roll& a, const Roll& b) const {
    const Viewer reader = narrator_.reader();
    return a.dice == b.dice && a.purpose == b.purpose && a.whose.to(reader) == b.whose.to(reader) &&
           a.modifiers.to(reader) == b.modifiers.to(reader);
  }

  std::string name_;
  const Narrator& narrator_;
  std::vector<std::vector<const Speech*>> orders_;  ///< by speaker
  std::vector<std::string> items_;
  std::vector<const Roll*> rolls_;  ///< those of the last item
};

bool is_news(const Event& event, NewsDetail detail) {
  switch (event.type) {
    case EventType::message:
    case EventType::ending:
    case EventType::letter: return true;
    case EventType::order: return detail == NewsDetail::full || event.audience == everyone;
    case EventType::roll:
    case EventType::card:
    case EventType::refusal:
    case EventType::answer: return detail == NewsDetail::full;
    default: return false;
  }
}

}  // namespace

Blocks news_of_turn(State& state, std::span<const Step> steps, Viewer viewer, NewsDetail detail,
                    const Trace& accounted) {
  const Narrator narrator(state, viewer);
  std::vector<PhaseNews> phases;
  for (const Step& step : steps) {
    const std::vector<Event> announced = step.announcements();
    for (const Event& event : announced.empty() ? step.events : announced) {
      if (!includes(event.audience, viewer) || !is_news(event, detail)) continue;
      const std::string name = detail == NewsDetail::full && step.turn > 0 ? name_in_words(event.phase) : "";
      if (phases.empty() || phases.back().name() != name) phases.emplace_back(name, narrator);
      phases.back().add(event);
    }
  }
  Document part;
  for (const PhaseNews& phase : phases) phase.write(part);
  if (detail == NewsDetail::headlines) return std::move(part.blocks);
  const std::vector<std::string> changes = other_changes(narrator, events_told(steps, viewer), accounted);
  if (!changes.empty()) part.add(Paragraph{join(changes, " "), true, phases.empty() ? "" : "Meanwhile:"});
  return std::move(part.blocks);
}

std::vector<const Event*> events_told(std::span<const Step> steps, Viewer viewer) {
  std::vector<const Event*> events;
  for (const Step& step : steps) {
    for (const Event& event : step.events) {
      if (includes(event.audience, viewer)) events.push_back(&event);
    }
  }
  return events;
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

}  // namespace muster
