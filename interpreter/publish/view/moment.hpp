// Where a game is in time, and the two ways to say so.
#pragma once

#include <string>

#include "game/play/session.hpp"

namespace muster {

struct Moment {
  int turn = 0;  ///< 0 in setup
  std::string date;
  std::string phase;  ///< as declared
  bool at_turn_start = false;
  bool is_over = false;

  /// For a screen: "Year 2, Spring: Orders".
  [[nodiscard]] std::string heading() const;
  /// For a document: "Turn 5: Year 2, Spring (Orders)".
  [[nodiscard]] std::string subtitle() const;
};

Moment moment_of(Session& session);

}  // namespace muster
