// What a sheet may hold beside orders and answers: conditions, synonyms and letters.
#pragma once

#include "compile/core/compilation.hpp"

namespace muster {

/// After the questions, which conditions and synonyms may name.
void declare_sheet_words(Compilation& compilation);

}  // namespace muster
