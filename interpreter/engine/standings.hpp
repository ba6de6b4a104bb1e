// Scores and winners.
#pragma once

#include <optional>
#include <vector>

#include "engine/state.hpp"
#include "program/decimal.hpp"

namespace muster {

struct Standing {
  SideId side;
  std::vector<std::optional<Word>> lines;  ///< by Program::score; missing where hidden from the viewer
  Word total = 0;                          ///< of the lines shown, without tie-breaks
  bool contends = true;
  bool leads = false;  ///< would win, alone or jointly, if the game ended now; or has won
};

/// Best first. Nothing is hidden once the game is over.
std::vector<Standing> standings(State& state, Viewer viewer);

/// Of a line or a total.
std::string points_text(const Program& program, Word points);
/// What one point is stored as.
inline double one_point(const Program& program) {
  return program.score_type->is(Tag::decimal) ? decimal_one : 1;
}

}  // namespace muster
