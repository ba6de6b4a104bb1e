// The stretches of a sentence that could be the value of one parameter.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/sheets/wording/vocabulary.hpp"

namespace muster::sheets {

/// Stands in a filling's text for "all": the greatest number that the rules allow there.
inline constexpr std::string_view greatest_number = "\x01";

struct Filling {
  std::size_t begin = 0;  ///< among the sentence's terms
  std::size_t end = 0;
  std::string text;  ///< as the strict reader takes it
  int cost = 0;      ///< how unlikely it is
  Cue cue = Cue::bare;
  bool is_well_cued = false;  ///< by the pattern's own preposition or unit
  bool is_misspelt = false;
  Word thing = none;  ///< if it names just one
};

/// Names that are misspelt are among them, for the sake of hints.
std::vector<Filling> fillings_of(const Vocabulary& vocabulary, const Shape& shape, int parameter,
                                 Terms sentence);

/// The longest list that begins there, as "2 Blades, 1 Psiloi"; nothing if none does.
std::optional<Filling> items_at(const Vocabulary& vocabulary, const Parameter& parameter, Terms sentence,
                                std::size_t begin);

/// The preposition that governs a term, across words such as "the" and "my".
Cue cue_of(Terms sentence, std::size_t term);

using HeldThing = std::pair<const Field*, Word>;
/// The things in a thing's fields, as far as the speaker sees them.
std::vector<HeldThing> things_held_by(ValueReader& reader, Word thing);
/// Whether the term names one of those.
bool is_described_by(ValueReader& reader, Word thing, const Term& term);

}  // namespace muster::sheets
