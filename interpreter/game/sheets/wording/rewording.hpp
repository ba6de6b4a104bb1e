// Turns of speech that bear on a whole sentence, taken out so that what is left reads as usual.
#pragma once

#include <string>

#include "game/sheets/wording/vocabulary.hpp"

namespace muster::sheets {

/// With "If" for an opening "Should", with the "yes" that "Only if …, otherwise no" leaves out, and without
/// the "if" of "ask Blue if we may", which is no condition. Empty if it has none of these.
std::string with_plain_conditions(Vocabulary& vocabulary, Phrase sentence);

/// A sentence that speaks of later turns too.
struct Lasting {
  std::string words;  ///< those that say so, such as "from now on"; empty if none do
  std::string rest;
};
Lasting lasting_in(Phrase sentence);

/// "Let Blue pass, but nobody else" is also a no.
struct Exclusive {
  bool is_exclusive = false;
  Phrase rest;
};
Exclusive exclusive_in(Phrase sentence);

/// A last clause such as ", I have plenty", which gives a reason and cannot change what is meant; or empty.
Phrase closing_remark(Vocabulary& vocabulary, Phrase sentence);

}  // namespace muster::sheets
