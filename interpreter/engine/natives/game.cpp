// The clock, the ending, and the hooks by which tools watch a game.
#include <fmt/core.h>

#include "engine/machine/arithmetic.hpp"
#include "engine/natives/natives.hpp"
#include "engine/natives/reporting.hpp"
#include "engine/standings.hpp"
#include "engine/words/describe.hpp"
#include "program/limits.hpp"

namespace muster::natives {

Word turn_number(const NativeCall& call) { return call.state.clock.turn; }

Word current_phase(const NativeCall& call) { return call.state.clock.phase; }

Word enter_phase(const NativeCall& call) {
  call.state.clock.phase = PhaseId(call.k);
  call.state.had_their_go = 0;
  if (call.listening()) emit_words(call.state, EventType::phase, everyone, call.state.phase_name());
  return none;
}

Word next_turn(const NativeCall& call) {
  if (call.state.clock.turn >= limits::turns) {
    throw RuleError(fmt::format("the game has run for {} turns; does it lack an `end when`?", limits::turns));
  }
  if (call.state.options.is_scenario && call.state.today != none) ++call.state.today;
  call.state.begin_turn(call.state.clock.turn + 1);
  return none;
}

Word today(const NativeCall& call) {
  return call.k == 0 ? call.state.real_date() : call.state.opening_date();
}

Word set_today(const NativeCall& call) { return call.state.today = call[0]; }

Word in_scenario(const NativeCall& call) { return call.state.options.is_scenario ? 1 : 0; }

Word finish(const NativeCall& call) {
  State& state = call.state;
  if (!std::exchange(state.over, true) && call[0] != none) {
    state.winners_named = true;
    state.winners = call[0];
  }
  const bool is_scenario = state.options.script != nullptr && call.fiber.depth == 0;
  if (!is_scenario) call.fiber.status = Fiber::Status::game_ended;
  return none;
}

Word is_over(const NativeCall& call) { return call.state.over ? 1 : 0; }

Word winners(const NativeCall& call) {
  std::vector<Word> sides;
  for (const Standing& standing : standings(call.state, call.fiber.viewer)) {
    if (standing.leads) sides.push_back(call.state.side_thing(standing.side));
  }
  return call.arena().add(sides);
}

Word explain(const NativeCall& call) {
  call.state.explanation.push_back({words_for(call.state, call.marked(0), call.fiber.viewer), call.text(1)});
  return none;
}

Word add_to_measure(const NativeCall& call) {
  Word& total = call.state.measured[call.k];
  return total = checked_sum(total, call[0]);
}

Word cover(const NativeCall& call) { return ++call.state.covered[call.k]; }

Word script(const NativeCall& call) {
  if (call.state.options.script == nullptr) throw RuleError("this can be done only in a scenario");
  return call.state.options.script->step(call.state, static_cast<ScriptStep>(call.k), call.arguments);
}

}  // namespace muster::natives
