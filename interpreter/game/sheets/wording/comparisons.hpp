// A condition that compares a number, however the comparison is worded.
#pragma once

#include <optional>
#include <string>

#include "program/program.hpp"

namespace muster::sheets {

struct Comparison {
  std::string text;  ///< as the strict reader takes it
  bool is_negated = false;
};

/// "they have got more than 9" to "they have at least 10 stands". Nothing unless just one condition fits. The
/// words have no contractions, and `is_negated` stands for their "not".
std::optional<Comparison> comparison_in(const Program& program, QuestionId question, const std::string& words,
                                        bool is_negated);

}  // namespace muster::sheets
