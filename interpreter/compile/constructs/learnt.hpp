// The `guess` and `learnt` members of a bot, as `muster train` writes them. They are matched with the rules
// by name, and what no longer matches is only a warning, so that a bot outlives edits to its campaign.
#pragma once

#include "compile/core/compilation.hpp"

namespace muster {

/// Whether any seat may be played from weights.
bool may_have_learnt(const Compilation& compilation);

/// Gives each bot that has such members its Policy. Every function must have been built.
void read_policies(Compilation& compilation);

}  // namespace muster
