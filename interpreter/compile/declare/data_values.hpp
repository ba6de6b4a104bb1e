// One datum as a value. The declared type decides how its text is read, never the file's format.
#pragma once

#include <vector>

#include "compile/core/body.hpp"

namespace muster {

Expr lower_datum(Body& body, const Datum& datum, const Type* type);
/// The items of a list, or of a scalar with commas.
std::vector<Datum> items_of(const Datum& datum);

}  // namespace muster
