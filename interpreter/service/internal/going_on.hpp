// Advancing a game as the sequel to some other input.
#pragma once

#include "service/internal/transaction.hpp"

namespace muster::service {

/// Adds its steps. A rule that fails must not cost anyone his input, so that is given back, and not thrown.
std::optional<Error> advance_if_ready(Transaction& transaction, Steps& steps, const Advance& how = {});

/// Advances, if the rules are taking orders `on arrival`. A rule that fails is only warned of.
void run_arrivals(Transaction& transaction, Steps& steps);

}  // namespace muster::service
