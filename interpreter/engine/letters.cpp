#include "engine/letters.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "engine/natives/reporting.hpp"
#include "engine/words/describe.hpp"
#include "program/limits.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

bool is_in_game(State& state, SideId side) { return state.world.exists(state.side_thing(side)); }

/// Each line is marked, so that no letter can pass for news, or for orders when a report is sent back.
std::string as_quotation(const std::string& words) {
  std::string text;
  for (const std::string_view line : split(words, "\n"))
    text.append(line.empty() ? "\n>" : "\n> ").append(line);
  return text;
}

void deliver(State& state, const Letter& letter) {
  if (!state.options.listening || !is_in_game(state, letter.receiver)) return;
  const std::string sender = is_in_game(state, letter.sender)
                                 ? name_of(state, state.side_thing(letter.sender), the_public)
                                 : state.program->things[state.program->seating.things[letter.sender]].shown;
  const std::string when =
      letter.sent < state.clock.turn ? fmt::format(", sent in turn {}", letter.sent) : "";
  emit_words(state, EventType::letter, only(letter.receiver),
             fmt::format("A letter from {}{}:{}", sender, when, as_quotation(letter.words)));
}

}  // namespace

void post_letter(State& state, SideId sender, SideId receiver, std::string words, Word turns) {
  if (turns != none && turns < 0) throw RuleError(fmt::format("a letter cannot take {} turns", turns));
  if (state.options.listening && is_in_game(state, receiver)) {
    emit_words(state, EventType::message, only(sender),
               fmt::format("Your letter to {} is sent", name_of(state, state.side_thing(receiver), sender)));
  }
  if (turns == none || turns > limits::turns) return;
  const int turn = state.clock.turn;
  state.letters.push_back({sender, receiver, std::move(words), turn, turn + static_cast<int>(turns)});
  deliver_letters(state);
}

void deliver_letters(State& state) {
  const auto is_due = [&](const Letter& letter) { return letter.due <= state.clock.turn; };
  for (const Letter& letter : state.letters) {
    if (is_due(letter)) deliver(state, letter);
  }
  std::erase_if(state.letters, is_due);
}

}  // namespace muster
