// What can be judged only when every function is built: what bots may call, what phases collect, and
// warnings.
#pragma once

#include "compile/core/compilation.hpp"

namespace muster {

void review(Compilation& compilation);

}  // namespace muster
