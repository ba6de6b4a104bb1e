#include "analysis/simulation/simulation.hpp"

#include <algorithm>
#include <bit>
#include <stdexcept>

#include "analysis/simulation/dealer.hpp"
#include "analysis/simulation/trial_reports.hpp"
#include "analysis/simulation/varying.hpp"
#include "engine/machine/machine.hpp"
#include "engine/standings.hpp"
#include "engine/words/describe.hpp"
#include "game/play/config.hpp"

namespace muster {
namespace {

int sides_in(Audience audience) { return std::popcount(static_cast<std::uint64_t>(audience)); }

Audience leaders_of(const std::vector<Standing>& table) {
  Audience leaders = 0;
  for (const Standing& standing : table) leaders |= standing.leads ? only(standing.side) : 0;
  return leaders;
}

/// `leaders` has an entry for the end of each turn, the last being the winners.
Race race_of(const std::vector<Audience>& leaders) {
  const Audience winners = leaders.back();
  const auto is_settled = [&](Audience then) { return then != 0 && (then & ~winners) == 0; };
  Race race;
  race.decided =
      1 + static_cast<int>(leaders.rend() - std::find_if_not(leaders.rbegin(), leaders.rend(), is_settled));
  for (std::size_t stage = 0; stage < game_stages; ++stage) {
    const Audience then = leaders[((stage + 1) * leaders.size() - 1) / game_stages];
    if (then != 0) race.held.at(stage) = static_cast<double>(sides_in(then & winners)) / sides_in(then);
  }
  return race;
}

void play_through(Engine& engine, bool followed, GameResult& result) {
  State& state = engine.state();
  const Until until = followed || state.options.listening ? Until::turn_start : Until::needed;
  std::vector<Audience> leaders;
  for (Stop stop = engine.run(until); stop != Stop::over; stop = engine.run(until)) {
    if (followed && state.clock.turn > 1) leaders.push_back(leaders_of(standings(state, the_umpire)));
    if (state.options.listening) try_reports(state);
    if (stop == Stop::waiting) throw std::logic_error("a simulated game cannot wait for a person");
  }
  if (state.options.check_invariants) try_reports(state);
  const std::vector<Standing> table = standings(state, the_umpire);
  result.winners = leaders_of(table);
  result.scores.assign(state.seats.size(), none);
  for (const Standing& standing : table) result.scores[standing.side] = standing.total;
  for (const Figure& measure : engine.program().measures) {
    result.measures.push_back(evaluate(state, measure.function));
  }
  result.covered = state.covered;
  if (!followed || result.winners == 0) return;
  leaders.push_back(result.winners);
  result.race = race_of(leaders);
}

GameResult play_game(Engine& engine, const Engine& prepared, const Batch& batch, std::uint64_t index) {
  GameResult result{.number = batch.from + index};
  engine = prepared;  // keeps the last game's storage
  try {
    if (batch.varied) engine = varied_engine(prepared, *batch.varied, batch.seed, result.number);
    engine.reseed(seed_of_game(batch.seed, result.number));
    Options& options = engine.state().options;
    options.listening = options.check_invariants && is_worded(result.number);
    play_through(engine, index < games_followed && !engine.program().score.empty(), result);
  } catch (const RuleError& error) {
    result.error = error;
  }
  result.turns = engine.state().clock.turn;
  return result;
}

void add_fault(std::vector<Fault>& faults, const GameResult& result, const RuleError& error) {
  const Span place = error.calls.empty() ? Span{} : error.calls.front().span;
  const auto known =
      std::find_if(faults.begin(), faults.end(), [&](const Fault& fault) { return fault.place == place; });
  if (known == faults.end()) {
    faults.push_back({place, error, result.number, result.turns, 1});
  } else {
    ++known->games;
  }
}

}  // namespace

void simulate(const Engine& prepared, const Batch& batch,
              const std::function<bool(const GameResult&)>& take) {
  Dealer<GameResult>(batch.games, batch.jobs, take).run([&] {
    return [&, engine = prepared](std::uint64_t index) mutable {
      return play_game(engine, prepared, batch, index);
    };
  });
}

Summary::Summary(Engine prepared)
    : program(&prepared.program()),
      scored(!program->score.empty()),
      one_point(muster::one_point(*program)),
      reaching(program->coverage.size()) {
  State& state = prepared.state();
  for (const SideId side : state.sides()) {
    sides.push_back({side, name_of(state, state.side_thing(side), the_umpire),
                     bot_name(prepared.program(), state.seats[side].holder)});
    is_aimless = is_aimless && state.seats[side].holder.declared_bot() == absent;
  }
  for (const Figure& measure : prepared.program().measures) measures.push_back({measure.name});
}

void Summary::add(const GameResult& result) {
  ++games;
  if (result.error) {
    ++errors;
    add_fault(faults, result, *result.error);
    return;
  }
  turns.add(result.turns);
  const int winners = sides_in(result.winners);
  shared += winners > 1 ? 1 : 0;
  unwon += winners == 0 ? 1 : 0;
  for (SideSummary& side : sides) {
    if (includes(result.winners, side.side)) side.wins += 1.0 / winners;
    if (result.scores[side.side] != none) side.score.add(result.scores[side.side]);
  }
  for (std::size_t i = 0; i < measures.size(); ++i) {
    if (result.measures[i] != none) measures[i].sample.add(result.measures[i]);
    measures[i].zeros += result.measures[i] == 0 ? 1 : 0;
  }
  bool has_choices = false;
  for (std::size_t point = 0; point < reaching.size(); ++point) {
    if (result.covered[point] == 0) continue;
    ++reaching[point];
    const CoveragePoint::Sort sort = program->coverage[point].sort;
    has_choices = has_choices || sort == CoveragePoint::Sort::order || sort == CoveragePoint::Sort::question;
  }
  idle += has_choices ? 0 : 1;
  const auto is_level = [&](const SideSummary& side) {
    return result.scores[side.side] == result.scores[sides.front().side];
  };
  level += scored && sides.size() > 1 && winners != 1 && std::ranges::all_of(sides, is_level) ? 1 : 0;
  if (!result.race) return;
  decided.add(result.race->decided);
  for (std::size_t stage = 0; stage < game_stages; ++stage) held.at(stage) += result.race->held.at(stage);
}

double Summary::share(double number) const {
  return finished() == 0 ? 0 : number / static_cast<double>(finished());
}

double Summary::lead_held(std::size_t stage) const {
  return decided.count() == 0 ? 0 : held.at(stage) / static_cast<double>(decided.count());
}

}  // namespace muster
