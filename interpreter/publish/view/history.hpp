// Finding one thing's events among a game's, whatever it and its namesakes were called.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "game/play/session.hpp"

namespace muster {

/// Recognises a thing in events.
class Trace {
 public:
  /// One that recognises nothing.
  Trace() = default;
  Trace(Session& session, std::span<const Step> steps, Word thing);

  [[nodiscard]] bool is_holder(const Payment& payment) const { return is(payment.holder); }
  /// Whether the event changes this field of the thing. `field` is as declared.
  [[nodiscard]] bool alters(const Event& event, const std::string& field) const;

 private:
  [[nodiscard]] bool is(const Subject& subject) const;

  std::string identity_;
  std::vector<std::string> names_;  ///< events from game format 1 have nothing else to go by
};

/// Each event that the viewer was told of and that altered the field, after the dice and cards just before
/// it.
std::vector<Event> alterations_of(Session& session, std::span<const Step> steps, Word thing,
                                  const std::string& field, Viewer viewer);

}  // namespace muster
