// Text typed at the command line, as a function of no parameters.
#pragma once

#include "compile/core/compilation.hpp"

namespace muster {

/// `block` must last until the function is built.
FunctionId declare_snippet(Compilation& compilation, const Node& block, Snippet kind);

}  // namespace muster
