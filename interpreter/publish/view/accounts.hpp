// Payments, as tables.
#pragma once

#include <span>

#include "publish/document/document.hpp"
#include "publish/view/history.hpp"

namespace muster {

/// A side's payments during those steps, between its balances. For any other viewer, the balances that it
/// sees.
Table accounts_table(State& state, std::span<const Step> steps, Viewer viewer, const Trace& accounted);

/// The payments among `events` that the viewer may know of.
Table ledger_table(std::span<const Event> events, Viewer viewer);

}  // namespace muster
