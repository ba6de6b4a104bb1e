// muster_decisions CAMPAIGN BOT_FILE LIBRARY: times the decisions of the bot Trained in its own games,
// without machine code, as in a real game. Prints their number, and the mean, 99th percentile and longest in
// milliseconds.
#include <algorithm>
#include <chrono>
#include <iostream>
#include <numeric>

#include "compile/compiler.hpp"
#include "tests/support/openings.hpp"

namespace {

using namespace muster;

/// The least of a few tries, since whatever else the machine does can only add to it.
double milliseconds_for(State& state, SideId side, const learning::Policy& policy,
                        const learning::Opening& opening) {
  std::chrono::duration<double, std::milli> least = std::chrono::hours(1);
  for (int attempt = 0; attempt < 3; ++attempt) {
    Generator generator{1};
    state.allow();
    const auto began = std::chrono::steady_clock::now();
    learning::decide(state, side, {&policy}, generator, opening);
    least = std::min<decltype(least)>(least, std::chrono::steady_clock::now() - began);
  }
  return least.count();
}

}  // namespace

int main(int count, char** words) try {
  constexpr std::size_t wanted = 3000;
  if (count != 4) return 2;
  Diagnostics diagnostics;
  const Campaign campaign(load_rules(CampaignPath{words[1], {words[2]}, words[3]}, diagnostics), diagnostics);
  if (diagnostics.has_errors()) return 1;
  const Program& program = campaign.program();
  const learning::Policy& policy = *program.bots[program.usual_bot().declared_bot()].policy;
  std::vector<double> times;
  for (std::uint64_t seed = 1; times.size() < wanted; ++seed) {
    Engine game(program, {}, {.seed = seed, .listening = false, .umpire_present = false});
    for (const SideId side : game.state().sides()) game.seat(side, {.holder = program.usual_bot()});
    visit_openings(game, limits::turns, policy,
                   [&](State& state, SideId side, const learning::Opening& opening) {
                     times.push_back(milliseconds_for(state, side, policy, opening));
                   });
  }
  std::ranges::sort(times);
  std::cout << times.size() << ' '
            << std::reduce(times.begin(), times.end()) / static_cast<double>(times.size()) << ' '
            << times[times.size() * 99 / 100] << ' ' << times.back() << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
