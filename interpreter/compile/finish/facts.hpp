// The facts of which only a decree could make a sighting. A sighting outlasts its decree's overlay, so the
// campaign's own Program must have them all.
#pragma once

#include "compile/core/compilation.hpp"

namespace muster {

/// Adds each field, and each value of one thing, that no rule reveals or recalls. All functions must be
/// built.
void declare_unnamed_facts(Compilation& compilation);

}  // namespace muster
