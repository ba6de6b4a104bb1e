// Sides that join a game, or are knocked out of it.
#include <algorithm>

#include "engine/decks.hpp"
#include "engine/natives/natives.hpp"
#include "engine/natives/reporting.hpp"
#include "engine/words/describe.hpp"

namespace muster::natives {
namespace {

void tell_of_side(const NativeCall& call, const char* words) {
  if (!call.listening() || call.state.clock.turn == 0) return;
  Event& event = emit(call.state, &call.fiber, EventType::message, everyone,
                      Said{Wording(name_of(call.state, call[0], the_public) + words)});
  if (call.program().has_headlines) event.headline = everyone;
}

}  // namespace

Word knock_out(const NativeCall& call) {
  if (call.world().is_knocked_out(call[0])) return none;
  call.world().set_knocked_out(call[0], true);
  tell_of_side(call, " is out of the game");
  return none;
}

Word is_knocked_out(const NativeCall& call) { return call.world().is_knocked_out(call[0]) ? 1 : 0; }

Word bring_in(const NativeCall& call) {
  State& state = call.state;
  if (state.world.is_knocked_out(call[0])) {
    state.world.set_knocked_out(call[0], false);
    tell_of_side(call, " joins the game");
  }
  if (state.world.exists(call[0])) return 0;
  if (call.program().data_of(call[0]) == nullptr) World::missing(call[0]);
  SideId side{0};
  while (state.side_thing(side) != call[0]) ++side;
  state.world.revive(call[0]);
  state.world.at(call[0], header_number) = side;
  for (const GlobalId i : call.program().globals.ids()) {
    if (call.program().globals[i].role == Global::Role::players) ++state.world.globals[i];
  }
  // One that the rules bring in has no player until the umpire seats one.
  SeatHolder& holder = state.seats[side].holder;
  if (holder == default_bot) holder = state.options.is_scenario ? person : call.program().usual_bot();
  return 1;
}

Word settle_in(const NativeCall& call) {
  call.world().release_removed();
  for (const DeckId deck : call.program().decks.ids()) {
    if (call.program().decks[deck].owner == call[0]) fill_deck(call.state, deck);
  }
  tell_of_side(call, " joins the game");
  return none;
}

}  // namespace muster::natives
