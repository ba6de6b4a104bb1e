// What would become of a sheet's orders, as far as their side can tell.
#pragma once

#include <span>
#include <vector>

#include "game/sheets/sheet.hpp"

namespace muster::sheets {

/// The phase that is running, and those later in the turn that the side cannot rule out.
std::vector<PhaseId> phases_to_come(State& state, SideId side);

/// The first of those phases that takes it, or absent.
PhaseId phase_taking(const Program& program, std::span<const PhaseId> phases, OrderId order);

/// Whether one of those phases, or one of the open offers, takes it.
bool is_due(const Program& program, std::span<const PhaseId> phases, std::span<const Offer> open,
            OrderId order);

/// Runs the orders on a copy of the game, as the side and in the rules' order, and gives each the doubt that
/// the earlier ones leave. One that meets a secret, a roll or a question is run no further.
void rehearse(State& state, const SheetContext& context, std::span<const Offer> open,
              std::vector<SheetLine>& lines);

/// That copy, once those of the orders have run that come no later than `until`; all, if that is absent. It
/// refers to `state`, and is only for looking at as the side.
State after_rehearsing(State& state, SideId side, std::span<const Offer> open, std::vector<SheetLine> lines,
                       OrderId until);

/// Runs one more order on such a copy, and gives whether it got to its end. Throws RuleError.
bool runs_through(State& rehearsed, SideId side, const Order& order, std::span<const Word> arguments);

}  // namespace muster::sheets
