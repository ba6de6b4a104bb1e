// Warnings of a default that its own `in` leaves out, where both are written out as plain values. They are
// not errors, because such rules work for as long as nobody takes the default.
#pragma once

#include "compile/core/compilation.hpp"

namespace muster {

/// Looks at the `=` of each parameter or answer, and at a question's `default`.
void warn_of_illegal_defaults(Compilation& compilation, ast::Form form);

}  // namespace muster
