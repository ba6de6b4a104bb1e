// What a rulebook needs to have worked out: the figures that its prose quotes, and those parts of the rules
// that cannot change in play, which it may therefore state. They are functions of one overlay.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "grammar/prose.hpp"
#include "program/overlay.hpp"

namespace muster {

/// A part of some prose. A figure that is wrong has no function, and stands as it was written.
struct Quotation : ProsePart {
  FunctionId function = absent;  ///< gives its text
};

/// An expression that is the same all game. Its function takes the parameters of the rule that it is in.
struct Formula {
  FunctionId function = absent;
  std::vector<std::size_t> uses;  ///< the parameters on which it depends
  /// One of those, if it is a number and the result is simply that many times the result for one.
  std::optional<std::size_t> multiplier;
};

struct BookFigures {
  explicit BookFigures(const Program& program) : overlay(program) {}

  Overlay overlay;
  /// By the text of the note. Figures use no local names, so the same words always mean the same.
  std::map<std::string, std::vector<Quotation>> prose;
  /// By the expression: costs, limits, choices, defaults, durations, dice, cells and the calendar's ends.
  std::map<const Node*, Formula> formulas;
  /// For each phase that waits on nothing but settings and the calendar, the counters that it reads.
  std::map<PhaseId, std::vector<GlobalId>> timetable;
};

/// A mistake in a figure, as the warning that it is.
Diagnostic as_prose_warning(Diagnostic mistake);

}  // namespace muster
