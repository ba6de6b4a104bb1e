// What a question to the umpire tells the sides that are to fight it out.
#pragma once

#include <string>
#include <vector>

#include "engine/request.hpp"
#include "publish/document/document.hpp"
#include "publish/view/lens.hpp"

namespace muster {

/// One saying of a `briefs` or a `roster`.
struct Brief {
  Audience audience = only_umpire;
  Word text = empty;
  VisibleValue items;  ///< of a roster: a list or a bag
};

/// None unless the request is an unanswered question that briefs somebody.
std::vector<Brief> briefs_of(State& state, const Request& request);

/// All who are told any of them.
Audience briefed_by(const std::vector<Brief>& briefs);

/// The lines that the viewer is told, without the rosters.
std::vector<std::string> lines_for(State& state, const std::vector<Brief>& briefs, Viewer viewer);

/// The rosters that he is given, with a box to tick for each item.
std::vector<Table> rosters_for(State& state, const std::vector<Brief>& briefs, Viewer viewer);

}  // namespace muster
