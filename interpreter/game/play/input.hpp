// Everything that is ever done to a game is an Input, and an Input is only text. A game is its opening
// and its inputs: the file, the history, corrections and transcripts all hold the same ones.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/event.hpp"

namespace muster {

enum class InputType : std::uint8_t {
  advance,      ///< runs until something is needed or the turn ends
  step,         ///< likewise, or until a phase ends
  orders,       ///< `text` is a sheet
  more_orders,  ///< a sheet that adds to the one held
  answer,       ///< `subject` is the request's label, with "#2" for the side's second of that label
  defaults,     ///< for all that the side is awaited for
  decree,       ///< `subject` is the reason
  seat,         ///< `text` is "player NAME", "bot [NAME]" or "umpire"
  dice,         ///< `text` is "seeded", "manual" or "manual NAME, NAME"
  reroll,       ///< `text` is a number that changes all later rolls
  amend,        ///< `text` is an Amendment
};

struct Input {
  InputType type = InputType::advance;
  std::string side;  ///< empty for the umpire
  std::string subject;
  std::string text;

  bool operator==(const Input&) const = default;
  [[nodiscard]] bool only_runs() const { return type == InputType::advance || type == InputType::step; }
};

/// "SIDE answers QUESTION: 3". Further lines of the text follow on lines of their own, after "| ".
std::string write_input(const Input& input);
std::optional<Input> read_input(std::string_view written);

/// An input and what came of it. It lies within one turn.
struct Step {
  int number = 0;  ///< in the game's history, from 1; 0 until it is stored
  int turn = 0;    ///< 0 in setup
  std::string date;
  Viewer side = the_umpire;  ///< whose input it is
  Input input;
  std::vector<Event> events;

  /// Whether the viewer may know of the input. Its events have their own audiences.
  [[nodiscard]] bool shown_to(Viewer viewer) const { return viewer == the_umpire || viewer == side; }
};

using Steps = std::vector<Step>;

}  // namespace muster
