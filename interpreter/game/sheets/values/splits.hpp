// The ways in which a line's words can be shared out among a form's parameters, before any is read.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/sheets/values/effort.hpp"
#include "game/sheets/values/words.hpp"
#include "program/program.hpp"

namespace muster::sheets {

struct Split {
  std::vector<std::optional<Phrase>> slots;  ///< by parameter
  std::vector<std::optional<bool>> flags;
  int literals = 0;  ///< how many of the pattern's own words the line has
};

/// Every way that the line fits a pattern. A slot never ends inside brackets or a quotation.
std::vector<Split> split_by_pattern(Phrase line, const Form& form, const Pattern& pattern, Effort& effort);
/// A quick test, which most lines fail for most patterns. If it is false there is no split.
bool may_begin(Phrase line, const Pattern& pattern);

struct Labelled {
  std::vector<std::optional<Phrase>> values;  ///< by label; empty for a label that stands alone
  std::string error;
};

/// "LABEL VALUE; LABEL VALUE". A comma will do for a semicolon before a label.
Labelled split_by_labels(Phrase line, std::span<const std::string> labels);

/// Whether some pattern has a place for this parameter; if not, the rules supply it.
bool is_written(const Form& form, int parameter);
bool may_be_left_out(const Parameter& parameter);
/// The kind or enum whose names are written for a parameter; null if there is none.
const Type* named_type(const Program& program, const Parameter& parameter);

/// The first word of each way to begin a pattern.
std::vector<std::string> opening_words(const Pattern& pattern);

}  // namespace muster::sheets
