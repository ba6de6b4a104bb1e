// How to write an order or an answer: for help, reports, the rulebook and the desk's completion.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/state.hpp"

namespace muster {

/// One line for each pattern, as "put NUMBER in PLACE [at once]", or one of labels, as
/// "winner WINNER; [losses LOSSES]".
std::vector<std::string> usage_of(const Form& form);

/// What a value of this type looks like: "a number from 1 to 3", "yes or no", "a list of Place".
std::string expected_of(const Program& program, const Type* type);

/// What the first answer to an open question may be, for its side: "Ostia or Capua".
std::string first_choices(State& state, const Request& request);

/// How to reply to an open question, roll or card, with the choices that its side has: a few lines.
std::vector<std::string> reply_help(State& state, const Request& request);

/// Whole lines that carry `typed` on by one word or name, for a request of any type.
std::vector<std::string> completions(State& state, const Request& request, std::string_view typed);

/// Of dice, a decimal or a date.
std::optional<std::string> example_of(const Type* type);

}  // namespace muster
