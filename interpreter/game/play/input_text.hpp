// Inputs as a game file, a transcript and `history` spell them.
#pragma once

#include <string>
#include <string_view>

#include "game/play/input.hpp"

namespace muster {

/// An input whose side is known only by name.
struct WrittenInput {
  std::string speaker;  ///< empty for the umpire
  input::Action action;

  bool operator==(const WrittenInput&) const = default;
};

/// "SIDE answers QUESTION: 3". Further lines of the text follow on lines of their own, after "| ".
std::string write_input(const WrittenInput& input);
std::string write_input(const Step& step);

/// Throws GameError.
WrittenInput read_input(std::string_view written);

/// What stands after the colon.
std::string text_of(const input::Action& action);

/// The action with that in its place. Throws GameError if it does not suit.
input::Action with_text(input::Action action, std::string_view text);

}  // namespace muster
