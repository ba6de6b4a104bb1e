// A learning bot's go: which of its proposals it takes. Each is as likely as its features' weights make it,
// beside doing nothing. Orders are chosen one after another, the most promising first, each in the light of
// those before.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/learning/tutor.hpp"
#include "engine/state.hpp"

namespace muster::learning {

/// An order or an answer. `arguments` is its context and then its parameters.
struct Move {
  int form = absent;
  std::vector<Word> arguments;
};

struct Opening {
  std::vector<Move> offers;  ///< each with its context and any supplied arguments
  bool takes_one = false;
  bool needs_one = false;
  std::vector<Move> watched;  ///< what the seat's own bot chose, if the lesson only watches
};

/// Gives nothing if the lesson only watches.
std::vector<Move> decide(State& state, SideId side, const Lesson& lesson, Generator& generator,
                         const Opening& opening);

}  // namespace muster::learning
