// Where a Markov chain comes to rest, in exact fractions. It may have cycles: a re-rolled tie is
// solved, not followed.
#pragma once

#include <gmpxx.h>

#include <cstddef>
#include <map>
#include <vector>

namespace muster {

/// For each node, the chance of going next to each other. They sum to 1, or there are none.
using Chain = std::vector<std::map<std::size_t, mpq_class>>;

struct Absorption {
  std::vector<mpq_class> at;  ///< by node: the chance of ending there, for one with no way on
  mpq_class endless;          ///< of circling for ever
};

/// Starts at node 0. Solving a large tangle of cycles is cubic, so past `effort` multiplications it
/// gives up, and the chances sum to less than 1.
Absorption absorb(Chain chain, std::size_t effort);

}  // namespace muster
