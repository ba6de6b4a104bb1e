// Lines that have an order's words and names, but not in its order.
#pragma once

#include "sheets/values.hpp"

namespace muster::sheets {

/// How much of a short line is this order's own words, numbers and names that it takes: 0 unless that is
/// most of it, and more than a heading or a signature would have.
int jumble_likeness(ValueReader& reader, const Order& order, Phrase line);

}  // namespace muster::sheets
