// Lines that have an order's words and names, but not in its order.
#pragma once

#include <unordered_set>

#include "game/sheets/values/values.hpp"

namespace muster::sheets {

/// An order's words, as tokens' keys.
struct OrderWords {
  OrderWords(const Program& program, OrderId index);

  OrderId order;
  std::vector<std::vector<std::string>> openings;  ///< by pattern
  std::unordered_set<std::string> verbs;           ///< the openings, with and without an "s"
  std::unordered_set<std::string> words;
  std::vector<const Type*> named;  ///< the kinds and enums whose names it takes
};

/// The order whose own words, numbers and names make up most of a short line, and more of it than of a
/// heading or a signature; or absent.
OrderId jumbled_order(ValueReader& reader, std::span<const OrderWords> orders, Phrase line);

}  // namespace muster::sheets
