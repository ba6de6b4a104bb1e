#include "publish/view/sentences.hpp"

#include <fmt/core.h>

#include "program/names.hpp"
#include "publish/document/words.hpp"
#include "publish/view/overview.hpp"

namespace muster {
namespace {

/// What ends in a mark of its own, or is laid out in lines, is left as its author wrote it.
std::string stopped(std::string text) {
  const bool is_open = !text.empty() && text.find('\n') == std::string::npos && !text.ends_with("”") &&
                       std::string_view(".!?:\"]").find(text.back()) == std::string_view::npos;
  return capitalised(is_open ? text + '.' : std::move(text));
}

/// "4", or "6 (4 and 2)".
std::string came_up(const Roll& roll) {
  if (roll.faces.size() < 2) return std::to_string(roll.total);
  std::vector<std::string> faces;
  faces.reserve(roll.faces.size());
  for (const Word face : roll.faces) faces.push_back(std::to_string(face));
  return fmt::format("{} ({})", roll.total, in_a_series(faces));
}

}  // namespace

Narrator::Narrator(State& state, Viewer reader) : program_(*state.program), reader_(reader) {
  if (reader.is_side()) own_name_ = viewer_name(state, reader);
}

std::string Narrator::whose(const std::string& name) const {
  return is_reader(name) ? "your" : possessive(name);
}

std::string Narrator::of_event(const Event& event) const {
  if (const Speech* answer = event.as<Speech>()) return of_answer(*answer);
  const std::string text = text_of(event, reader_);
  const std::string& rule = event.rule.to(reader_);
  return stopped(event.type == EventType::refusal && !rule.empty() ? text + " (rule " + rule + ")" : text);
}

std::string Narrator::of_answer(const Speech& answer) const {
  const std::string speaker = called(answer.speaker.name.to(reader_));
  const std::string line = in_quotation_marks(spaced(answer.form) + ": " + answer.words.to(reader_));
  return capitalised(answer.by_default ? fmt::format("{} gave no answer, so {} was taken.", speaker, line)
                                       : fmt::format("{} answered {}.", speaker, line));
}

std::string Narrator::of_orders(std::span<const Speech* const> orders) const {
  std::vector<std::string> lines;
  for (const Speech* order : orders) lines.push_back(in_quotation_marks(order->words.to(reader_)));
  return capitalised(
      fmt::format("{} ordered {}.", called(orders.front()->speaker.name.to(reader_)), in_a_series(lines)));
}

std::string Narrator::of_rolls(std::span<const Roll* const> rolls) const {
  const Roll& first = *rolls.front();
  std::vector<std::string> totals;
  for (const Roll* roll : rolls) totals.push_back(came_up(*roll));
  const std::string& owner = first.whose.to(reader_);
  const std::string& modifiers = first.modifiers.to(reader_);
  const bool is_one = rolls.size() == 1;
  return capitalised(fmt::format("{} {} for {} {} {} on {}{}.", owner.empty() ? "the" : whose(owner),
                                 is_one ? "roll" : "rolls", first.purpose, is_one ? "is" : "are",
                                 in_a_series(totals), first.dice, modifiers.empty() ? "" : ", " + modifiers));
}

}  // namespace muster
