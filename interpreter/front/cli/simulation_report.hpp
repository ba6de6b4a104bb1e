// What `muster simulate` found, as a document for people and as JSON.
#pragma once

#include <string>
#include <vector>

#include "analysis/simulation/simulation.hpp"
#include "front/cli/json.hpp"
#include "publish/document/document.hpp"

namespace muster {

/// The games under one value of the swept setting.
struct Trial {
  std::string value;
  std::string game_words;  ///< what follows `muster run` to play by the same rules, seats and seed
  Summary summary;
};

struct Study {
  const Program* program = nullptr;
  Batch batch;
  bool checked = false;
  bool interrupted = false;
  std::string swept;  ///< empty if nothing is, and then there is one trial
  std::vector<Trial> trials;
};

Document study_document(const Study& study);
Json study_json(const Study& study);
/// Shows each place where a game failed, on standard error. False if none did.
bool print_faults(const Study& study);

}  // namespace muster
