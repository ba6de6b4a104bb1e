// A player's sheet, as his page shows it.
#pragma once

#include "site/internal/requests.hpp"

namespace muster::site {

struct PlayersSheet {
  std::string text;  ///< what he has saved, or else what the game holds for him
  Receipt receipt;
  bool is_ready = false;
};

PlayersSheet sheet_of(Game& game, service::SavedSheets& sheets, const Person& who);

/// The game as his side can foresee it, once those of the orders have run that come no later than `until`.
State foreseen(Session& session, SideId side, const Receipt& receipt, OrderId until = absent);

/// Each of the side's resources, with what it is `now` and what is `left` afterwards.
Json balances_json(State& now, State& afterwards, SideId side);

Json sheet_json(Game& game, service::SavedSheets& sheets, const Person& who);

}  // namespace muster::site
