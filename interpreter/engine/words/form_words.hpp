// Orders and answers in the words that players write them in.
#pragma once

#include <functional>
#include <span>
#include <string>

#include "engine/state.hpp"

namespace muster {

/// What is known of each of a form's parameters, by its index.
struct FormParts {
  std::function<Word(int)> value;  ///< all that matters is whether it is none, or true
  std::function<bool(int)> is_given;
  std::function<std::string(int)> text;
  std::function<std::string(int)> text_after_one;  ///< if that may differ
};

/// By the form's first fitting pattern, or else by its labels.
std::string form_text(const Form& form, const FormParts& parts);

/// The same, as `speaker` would put it. `values` has one word for each parameter.
std::string describe_form(State& state, const Form& form, std::span<const Word> context,
                          std::span<const Word> values, Viewer speaker);

/// The same, for telling to others.
MarkedText marked_form(State& state, const Form& form, std::span<const Word> context,
                       std::span<const Word> values, Viewer speaker);

}  // namespace muster
