#include "game/play/error.hpp"

#include "support/text.hpp"

namespace muster {
namespace {

std::string rendered(const std::vector<Diagnostic>& diagnostics, const Sources& sources) {
  std::string message;
  for (const Diagnostic& diagnostic : diagnostics) message += render(diagnostic, sources) + '\n';
  return std::string(trimmed(message));
}

}  // namespace

GameError::GameError(Kind kind, std::vector<Diagnostic> diagnostics, const Sources& sources, Span open_place)
    : std::runtime_error(rendered(diagnostics, sources)),
      kind_(kind),
      places_(std::make_shared<const Places>(Places{std::move(diagnostics), sources, open_place})) {}

std::string GameError::message_for(Viewer viewer) const {
  if (includes(audience_, viewer)) return what();
  switch (kind_) {
    case Kind::request:
    case Kind::refused: return "that is refused, for a reason that the umpire can see";
    case Kind::mistakes: return "the rules have a mistake, which the umpire can see";
    case Kind::rules: return "a rule has failed, and nothing was changed; the umpire can see where and why";
    case Kind::unsettled: return "this turn does not come out as it was stored; the umpire must settle it";
    case Kind::file: return "a file cannot be read or written; the umpire can see which";
    case Kind::damaged: break;
  }
  return "the game file is damaged; the umpire can see how";
}

const GameError::Places& GameError::places() const {
  static const Places nowhere;
  return places_ ? *places_ : nowhere;
}

const std::vector<Diagnostic>& GameError::diagnostics() const { return places().diagnostics; }

const Sources& GameError::sources() const { return places().sources; }

}  // namespace muster
