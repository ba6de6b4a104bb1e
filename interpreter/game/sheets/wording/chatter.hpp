// What a sentence comes to when it has no order in it.
#pragma once

#include "game/sheets/wording/vocabulary.hpp"

namespace muster::sheets {

/// "No moves this turn, thanks".
bool means_pass(const Vocabulary& vocabulary, Terms sentence);

/// Whether it would be unsafe to ignore it without a word.
bool may_be_an_order(const Vocabulary& vocabulary, Terms sentence);

}  // namespace muster::sheets
