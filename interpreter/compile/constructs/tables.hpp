// A table is a function that finds its key, and then runs one row.
#pragma once

#include "compile/core/body.hpp"

namespace muster {

Expr lower_table(Body& body, int routine);

}  // namespace muster
