// Many threads share one Campaign. CI also runs this under the thread sanitizer.
#include <fmt/core.h>

#include <future>
#include <stdexcept>
#include <string>
#include <vector>

#include "analysis/odds/odds.hpp"
#include "analysis/simulation/dealer.hpp"
#include "engine/machine/machine.hpp"
#include "engine/words/describe.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/compiling.hpp"

namespace muster {
namespace {

constexpr int thread_count = 8;
constexpr int rounds_per_thread = 5;

std::shared_ptr<const Campaign> shared_towns() {
  return compiled(R"(
    side Clan {}
    kind Town { wealth = 1; motto = "" }
    value tax(t: Town, rate: int) = t.wealth * rate
    modify tax(t, rate) plus 2 when t.wealth > 2
    dice raid(bonus: int) = d6 + bonus
    phase Idle {}
    turn { Idle })",
                  "Clan: [Red, Blue]\nTown:\n  Roma: {wealth: 3}\n  Ostia: {}\n");
}

/// What one thread finds with its own number, `n`. Catch2's checks are for the main thread alone.
std::vector<std::string> findings_for(const Campaign& campaign, int n) {
  Engine engine(campaign.program(), {}, {});
  State& state = engine.state();
  const auto show = [&](const std::string& text, Snippet kind) {
    const auto overlay = typed(campaign, text, kind);
    return describe(state, evaluate_as(state, *overlay, the_umpire), overlay->result_type(), the_umpire);
  };
  std::vector<std::string> found;
  found.push_back(show(fmt::format("sum(tax(t, {}) for t in Town)", n), Snippet::value));
  found.push_back(show(fmt::format("count([[t.wealth: {}] for t in Town])", n), Snippet::value));
  found.push_back(show(fmt::format("tax(Roma, {})", n), Snippet::explanation));
  found.push_back(state.explanation.at(0).text);
  const Odds odds = exact_odds(engine, typed(campaign, fmt::format("roll raid({})", n), Snippet::chance));
  found.push_back(odds.mean.value().get_str());
  engine.start(typed(campaign, fmt::format("Roma.motto = \"Legion {}\"", n), Snippet::decree));
  engine.run();
  found.push_back(show("Roma.motto", Snippet::value));
  return found;
}

}  // namespace

TEST_CASE("Eight threads compile and evaluate typed text against one campaign", "[threads]") {
  const auto campaign = shared_towns();
  std::promise<void> go;
  const std::shared_future<void> signal = go.get_future().share();
  std::vector<std::future<std::vector<std::vector<std::string>>>> threads;
  threads.reserve(thread_count);
  for (int thread = 0; thread < thread_count; ++thread) {
    threads.push_back(std::async(std::launch::async, [&campaign, signal, thread] {
      signal.wait();
      std::vector<std::vector<std::string>> rounds(rounds_per_thread);
      for (int round = 0; round < rounds_per_thread; ++round)
        rounds[round] = findings_for(*campaign, thread * rounds_per_thread + round);
      return rounds;
    }));
  }
  go.set_value();

  int n = 0;
  for (auto& thread : threads) {
    for (const std::vector<std::string>& found : thread.get()) {
      // Roma yields 3n + 2 and Ostia n. The mean of d6 + n is 3.5 + n.
      CHECK(found == std::vector<std::string>{std::to_string(4 * n + 2), "2", std::to_string(3 * n + 2),
                                              fmt::format("base {}", 3 * n), fmt::format("{}/2", 7 + 2 * n),
                                              fmt::format("Legion {}", n)});
      ++n;
    }
  }
  CHECK(n == thread_count * rounds_per_thread);
}

TEST_CASE("Games come back in order from many threads, until enough have or one throws", "[threads]") {
  constexpr std::uint64_t games = 10'000;
  constexpr std::uint64_t wanted = 5'000;
  std::vector<std::uint64_t> squares;
  Dealer<std::uint64_t>(games, thread_count, [&](std::uint64_t square) {
    squares.push_back(square);
    return squares.size() < wanted;
  }).run([] { return [](std::uint64_t game) { return game * game; }; });
  std::vector<std::uint64_t> expected(wanted);
  for (std::uint64_t game = 0; game < wanted; ++game) expected[game] = game * game;
  CHECK(squares == expected);

  // The other threads would otherwise wait for ever for its result.
  const auto play = [](std::uint64_t game) { return game == 3 ? throw std::runtime_error("game 3") : game; };
  Dealer<std::uint64_t> failing(games, thread_count, [](std::uint64_t) { return true; });
  CHECK_THROWS_WITH(failing.run([&] { return play; }), "game 3");
}

TEST_CASE("A mistake is placed in its own file, though a second thread parsed that", "[threads]") {
  constexpr int files = 40;
  const std::string padding = "# " + std::string(4000, '.') + "\n";
  for (const std::string mistake : {"value odd = 1 + nothing_known", "value odd = (1 +"}) {
    Bundle bundle{.main = "campaign/test.rules"};
    std::string& main = bundle.files[bundle.main] =
        "language 1\ncampaign \"Test\"\nside Clan {}\ndata \"d.yaml\"\n";
    bundle.files["campaign/d.yaml"] = "Clan: [Red]";
    for (int i = 1; i <= files; ++i) {
      main += fmt::format("use \"part{}\"\n", i);
      bundle.files[fmt::format("campaign/part{}.rules", i)] =
          padding + (i == files ? mistake : fmt::format("value v{0} = {0}", i));
    }
    Diagnostics diagnostics;
    const Campaign campaign(load_rules(bundle, diagnostics), diagnostics);
    CHECK_THROWS_WITH(throw_first_error(diagnostics, campaign.rules().sources),
                      ContainsSubstring("part40.rules:2:"));
  }
}

}  // namespace muster
