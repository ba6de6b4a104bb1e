#include "game/play/failures.hpp"

namespace muster::games {

GameError located(const Program& program, const RuleError& error) {
  return {GameError::Kind::rules, {error.diagnostic()}, *program.sources, error.open_place};
}

void refuse_errors(const Diagnostics& diagnostics, const Sources& sources) {
  if (!diagnostics.has_errors()) return;
  std::vector<Diagnostic> errors = diagnostics.sorted();
  std::erase_if(errors, [](const Diagnostic& each) { return each.severity != Severity::error; });
  throw GameError(GameError::Kind::mistakes, std::move(errors), sources);
}

}  // namespace muster::games
