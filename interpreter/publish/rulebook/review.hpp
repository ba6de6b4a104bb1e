// What `check` finds wrong with a rulebook. All of it is warnings, as no game depends on the book.
#pragma once

#include "compile/compiler.hpp"

namespace muster {

/// Warns of figures, examples and charts that fail; and if asked, of each rule that has no prose.
void review_rulebook(const Campaign& campaign, bool wants_prose, Diagnostics& diagnostics);

}  // namespace muster
