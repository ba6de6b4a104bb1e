// Whatever the rules make of a world, it can be stored and put back.
#pragma once

#include <string>

#include "game/play/snapshot/snapshot.hpp"
#include "support/text.hpp"

namespace muster {

/// Empty if the world comes back the same.
inline std::string fault_in_storing(State state) {
  const std::string saved = games::save_world(state).world.dump();
  const std::vector<std::string> problems = games::restore_world(state, games::parse_position(saved), false);
  if (!problems.empty()) return join(problems, "\n");
  return games::save_world(state).world.dump() == saved ? "" : "the world came back changed";
}

}  // namespace muster
