#include "engine/error.hpp"

#include <fmt/core.h>

#include "program/limits.hpp"

namespace muster {

Diagnostic RuleError::diagnostic() const {
  constexpr std::size_t max_shown = 6;
  Diagnostic result{.message = what()};
  for (std::size_t i = 0; i < calls.size() && i < max_shown; ++i) {
    const Call& call = calls[i];
    if (call.span.file != 0 && (result.labels.empty() || result.labels.back().span != call.span)) {
      result.labels.push_back({call.span, result.labels.empty() ? "" : "called from here"});
    }
    if (i == 0 || call.name != calls[i - 1].name)
      result.hint += (i == 0 ? "In " : ", called from ") + call.name;
  }
  if (!calls.empty()) result.hint += calls.size() > max_shown ? ", and so on." : ".";
  if (!moment.empty()) result.hint += fmt::format("{}The game is in {}.", calls.empty() ? "" : " ", moment);
  return result;
}

void out_of_steps() {
  throw RuleError(fmt::format("this took more than {} steps; is it an endless loop?", limits::steps));
}

void too_deep() {
  throw RuleError(fmt::format("calls and triggers go more than {} deep; do they set each other off?",
                              limits::call_depth));
}

}  // namespace muster
