// Writes things and values for one viewer. Outside this folder, use describe.hpp.
//
// Games of format 1 key their dice by what this writes for the umpire, so that must not change.
#pragma once

#include <string>
#include <vector>

#include "engine/state.hpp"

namespace muster {

class Describer {
 public:
  struct Style {
    bool marks = false;         ///< leaves a mark for each thing that may be hidden, for `finish`
    bool names_unseen = false;  ///< for the viewer's own words, which may name what he cannot see
  };

  Describer(State& state, Viewer viewer, Style style) : state_(state), viewer_(viewer), style_(style) {}

  std::string name(Word thing);
  std::string value(Word word, const Type* type);

  /// `text` is all that the others gave, in the order that they gave it.
  MarkedText finish(std::string text) { return {std::move(text), std::move(mentions_)}; }

 private:
  std::string mention(Word thing, Wording name = {});
  std::string own_name(Word thing);
  std::string remembered(Word thing, const Sighting& sighting);
  std::string thing(Word word, const Type* type);
  std::string text(Word word);
  std::string collection(Word word, const Type* type);

  State& state_;
  Viewer viewer_;
  Style style_;
  std::vector<Mention> mentions_;
};

/// Whether the viewer does not see it. To a side, a hidden thing that is gone is just as one out of sight.
bool is_unseen(State& state, Word value, const Type* type, Viewer viewer);

/// "a, b and c", or "none".
std::string series_or_none(const std::vector<std::string>& items);

}  // namespace muster
