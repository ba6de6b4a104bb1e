// The small pieces of the text formats: inputs, openings, amendments and transcripts.
#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/error.hpp"
#include "game/error.hpp"
#include "program/program.hpp"

namespace muster::games {

/// Text that ends with a separator has an empty last part.
std::vector<std::string_view> parts_of(std::string_view text, char separator);

/// As it is, or in quotation marks with backslash escapes if it is empty or has one of `awkward`.
std::string quoted_if(std::string_view text, std::string_view awkward);
/// Takes what `quoted_if` wrote from the front of `text`, and the spaces after it.
std::string take_field(std::string_view& text, std::string_view stops);

template <class Number>
std::optional<Number> number_in(std::string_view text) {
  Number number{};
  const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), number);
  return problem == std::errc{} && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

/// A failure of the rules, with its line shown.
GameError located(const Program& program, const RuleError& error);

/// Runs rules, and turns their failure into a located GameError.
template <class Work>
auto under_rules(const Program& program, Work work) {
  try {
    return work();
  } catch (const RuleError& error) {
    throw located(program, error);
  }
}

/// Throws a GameError with every error rendered, if there are any.
void refuse_errors(const Diagnostics& diagnostics, const Sources& sources);

}  // namespace muster::games
