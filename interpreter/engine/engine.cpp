#include "engine/engine.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "engine/decks.hpp"
#include "engine/letters.hpp"
#include "engine/machine/machine.hpp"
#include "engine/machine/scheduler.hpp"
#include "engine/natives/reporting.hpp"
#include "engine/standings.hpp"
#include "engine/words/describe.hpp"
#include "engine/words/numbering.hpp"

namespace muster {
namespace {

using Stage = Clock::Stage;

void report_ending(State& state) {
  if (!state.options.listening) return;
  std::string winners;
  for (const Standing& standing : standings(state, the_umpire)) {
    if (standing.leads)
      winners +=
          (winners.empty() ? "" : " and ") + name_of(state, state.side_thing(standing.side), the_public);
  }
  emit_words(state, EventType::ending, everyone,
             winners.empty() ? "The game is over, with no winner" : "The game is over, won by " + winners);
}

/// A decree may remove a side, or knock it out, while its orders are awaited.
void excuse_removed_sides(Engine& engine) {
  const State& state = engine.state();
  for (const Request* open : engine.requests()) {
    if (!open->side.is_side() || state.is_in_play(open->side.side())) continue;
    if (open->type == RequestType::orders || state.world.exists(state.side_thing(open->side)))
      engine.take_default(open->id);
  }
}

}  // namespace

Engine::Engine(const Program& program, const GameSetup& setup, Options options)
    : program_(&program), state_(program, std::move(options)) {
  state_.generator.state = state_.options.seed;
  state_.covered.resize(program.coverage.size());
  state_.measured.resize(program.measures.size());
  for (const auto& [global, value] : setup.settings) state_.world.globals[global] = value;
  const bool listening = std::exchange(state_.options.listening, false);
  seat_players(setup);
  state_.options.listening = listening;
  for (const DeckId i : program.decks.ids()) fill_deck(state_, i);
  state_.world.compact();
}

/// The data is filled in before unplayed sides are left out, so that it may name any of them.
void Engine::seat_players(const GameSetup& setup) {
  const Seating& seating = program().seating;
  std::vector<SideId> played = setup.played;
  if (played.empty()) {
    played.resize(setup.players == absent ? seating.usual : setup.players);
    std::iota(played.begin(), played.end(), SideId(0));
  }
  state_.seats.assign(seating.things.size(), {.holder = seating.unplayed_bot.value_or(default_bot)});
  for (const SideId side : played) state_.seats.at(side).holder = person;
  const int sides = static_cast<int>(seating.things.size());
  for (SideId side{0}; side < sides; ++side) state_.world.at(state_.side_thing(side), header_number) = side;
  for (const GlobalId i : program().globals.ids()) {
    if (program().globals[i].role == Global::Role::players)
      state_.world.globals[i] = static_cast<Word>(played.size());
  }
  evaluate(state_, program().fill_world);
  for (SideId side{0}; side < sides; ++side) {
    if (!seating.unplayed_bot && state_.seats[side].holder != person)
      state_.world.destroy(state_.side_thing(side));
  }
}

Stop Engine::run(Until until) {
  const Stop stop = run_stages(until);
  label_all_in_sight(state_);
  return stop;
}

Stop Engine::run_stages(Until until) {
  for (;;) {
    if (state_.fibers.empty()) {
      if (state_.over) return Stop::over;
      begin_stage();
    }
    if (!state_.fibers.empty()) {
      Fiber& fiber = state_.fibers.back();
      run_fibers(state_, fiber);
      if (fiber.status == Fiber::Status::game_ended) {
        state_.fibers.clear();
        state_.bodies = interruptions_ = 0;
        drop_overlay();
        report_ending(state_);
        return Stop::over;
      }
      if (fiber.status != Fiber::Status::finished) return Stop::waiting;
      result_ = fiber.result;
      recycle(state_, fiber);
      state_.fibers.pop_back();
      if (interruptions_ > 0) {
        if (--interruptions_ == 0) drop_overlay();
        state_.allow();
        excuse_removed_sides(*this);
        return Stop::finished;
      }
    }
    if (Stop stop{}; end_stage(until, stop)) return stop;
  }
}

void Engine::launch(FunctionId function, std::span<const Word> arguments) {
  state_.allow();
  enter(state_, state_.fibers.emplace_back(), function, arguments);
}

bool Engine::takes_place(PhaseId phase) {
  const FunctionId condition = program().phases[phase].condition;
  return condition == absent || evaluate(state_, condition) != 0;
}

void Engine::begin_stage() {
  Clock& clock = state_.clock;
  state_.marked_texts.clear();
  state_.world.tidy();
  if (clock.stage == Stage::setup) return launch(program().setup);
  if (clock.stage == Stage::after_phase) {
    if (program().after_phase != absent) launch(program().after_phase);
    return;
  }
  for (PhaseId phase{clock.phase + 1}; phase < program().phases.next_id(); ++phase) {
    if (!takes_place(phase)) continue;
    clock.stage = Stage::phase;
    return launch(program().phases[phase].function);
  }
  clock.stage = Stage::end_turn;
  launch(program().end_turn);
}

bool Engine::end_stage(Until until, Stop& stop) {
  Clock& clock = state_.clock;
  if (clock.stage == Stage::phase) {
    clock.stage = Stage::after_phase;
    return false;
  }
  if (state_.options.check_invariants)
    evaluate(state_, state_.options.umpire_present ? program().check_invariants : program().test_invariants);
  if (clock.stage == Stage::after_phase) {
    clock.stage = Stage::phase;
    stop = Stop::phase_end;
    return until == Until::phase_end;
  }
  if (clock.stage == Stage::setup) skip_to_turn(1);
  state_.marked_texts.clear();  // a saved position has none
  clock.stage = Stage::turn_start;
  stop = Stop::turn_start;
  return until != Until::needed;
}

bool Engine::send_letter(SideId sender, SideId receiver, const std::string& words) {
  if (program_->carry_letter == absent) {
    post_letter(state_, sender, receiver, words, 0);
    return false;
  }
  start(program_->carry_letter, std::vector{state_.side_thing(sender), state_.side_thing(receiver),
                                            state_.world.arena.add_text(words)});
  return true;
}

void Engine::skip_to_turn(int turn) {
  state_.begin_turn(turn);
  state_.clock.stage = Stage::turn_start;
}

void Engine::start(FunctionId function, std::span<const Word> arguments) {
  launch(function, arguments);
  ++interruptions_;
}

void Engine::start(std::shared_ptr<const Overlay> overlay) {
  overlay_ = std::move(overlay);
  state_.program = &overlay_->program;
  start(overlay_->function);
}

void Engine::drop_overlay() {
  state_.program = program_;
  overlay_.reset();
}

bool Engine::runs_on_arrival() const { return std::ranges::any_of(state_.fibers, takes_orders_on_arrival); }

std::vector<Request*> Engine::requests() {
  return state_.fibers.empty() ? std::vector<Request*>() : requests_of(state_.fibers.back());
}

Request* Engine::request(int id) {
  for (Request* open : requests()) {
    if (open->id == id) return open;
  }
  return nullptr;
}

Request& Engine::replying(int id) {
  Request* open = request(id);
  if (open == nullptr) throw std::invalid_argument(fmt::format("request {} is not open", id));
  open->replied = true;
  open->defaulted = false;
  open->values.clear();
  open->orders.clear();
  return *open;
}

void Engine::answer(int id, std::vector<Word> values) { replying(id).values = std::move(values); }
void Engine::give_orders(int id, std::vector<WrittenOrder> orders) {
  replying(id).orders = std::move(orders);
}
void Engine::take_default(int id) { replying(id).defaulted = true; }
void Engine::roll(int id, std::vector<Word> faces) { replying(id).values = std::move(faces); }
void Engine::choose(int id, Word outcome) { replying(id).values = {outcome}; }

void Engine::seat(SideId side, Seat seat) {
  const bool to_bot = seat.holder != person;
  state_.seats.at(side) = std::move(seat);
  for (const Request* open : requests()) {
    if (to_bot && open->side == side && !open->replied) take_default(open->id);
  }
}

void Engine::reseed(std::uint64_t seed) { state_.generator.state = state_.options.seed = seed; }

}  // namespace muster
