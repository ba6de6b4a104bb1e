#include "game/play/failures.hpp"

#include "support/text.hpp"

namespace muster::games {

GameError located(const Program& program, const RuleError& error) {
  std::string message = render(error.diagnostic(), *program.sources);
  message.erase(message.find_last_not_of('\n') + 1);
  return GameError{message};
}

void refuse_errors(const Diagnostics& diagnostics, const Sources& sources) {
  if (!diagnostics.has_errors()) return;
  std::string message;
  for (const Diagnostic& diagnostic : diagnostics.sorted()) {
    if (diagnostic.severity == Severity::error) message += render(diagnostic, sources) + '\n';
  }
  throw GameError(std::string(trimmed(message)));
}

}  // namespace muster::games
