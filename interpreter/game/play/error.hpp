// The one exception that a game lets out. Whatever threw it has changed nothing.
#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "engine/viewer.hpp"
#include "support/diagnostic.hpp"

namespace muster {

/// `what` is the whole of it, for the umpire alone. Anyone else gets `message_for`.
class GameError : public std::runtime_error {
 public:
  enum class Kind : std::uint8_t {
    request,    ///< what was asked for makes no sense, as anyone could tell
    refused,    ///< an input does not fit the game as it stands
    mistakes,   ///< rules, a decree or an expression do not compile
    rules,      ///< a rule failed as it ran
    unsettled,  ///< the turn does not come out as it was stored
    file,       ///< a file cannot be read or written
    damaged,    ///< a game file does not hold together
  };

  /// Of the kind `request`, and so for anyone.
  explicit GameError(const std::string& message) : GameError(Kind::request, message, everyone) {}

  /// `audience` may read the message.
  GameError(Kind kind, const std::string& message, Audience audience = only_umpire)
      : std::runtime_error(message), kind_(kind), audience_(audience) {}

  /// At places in the rules. Even a place would tell a side which way the rules went, so these are the
  /// umpire's.
  GameError(Kind kind, std::vector<Diagnostic> diagnostics, const Sources& sources, Span open_place = {});

  [[nodiscard]] Kind kind() const { return kind_; }

  /// Outside its audience, a fixed sentence for its kind.
  [[nodiscard]] std::string message_for(Viewer viewer) const;

  /// Empty unless it lies in the rules.
  [[nodiscard]] const std::vector<Diagnostic>& diagnostics() const;
  /// A place that anyone may be shown; nowhere, as a rule.
  [[nodiscard]] Span open_place() const { return places().open_place; }
  /// What the diagnostics point into.
  [[nodiscard]] const Sources& sources() const;

 private:
  struct Places {
    std::vector<Diagnostic> diagnostics;
    Sources sources;
    Span open_place;
  };
  [[nodiscard]] const Places& places() const;

  Kind kind_;
  Audience audience_ = only_umpire;
  std::shared_ptr<const Places> places_;  ///< shared, as copying an exception must not throw
};

}  // namespace muster
