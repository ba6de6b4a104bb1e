#include "analysis/simulation/simulation.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/outposts.hpp"

namespace muster {

TEST_CASE("A measure counts an event, afresh in each game") {
  Bundle bundle = outposts()->rules().bundle;
  bundle.files.at(bundle.main) += R"(
    event taxed(t: Town)
    on start Income { raise taxed(Roma); raise taxed(Rodos) }
    measure "All" on taxed
    measure "Rich" on taxed(t) when t.wealth > 2
    measure "Wealth" on taxed(t) counting t.wealth
  )";
  Diagnostics diagnostics;
  const Campaign campaign(load_rules(bundle, diagnostics), diagnostics);
  REQUIRE_FALSE(diagnostics.has_errors());
  Engine engine(campaign.program(), {}, {.listening = false, .umpire_present = false});
  for (const SideId side : {red, blue}) engine.seat(side, {.holder = default_bot});

  std::vector<std::vector<Word>> games;
  simulate(engine, {.games = 2}, [&](const GameResult& game) {
    games.push_back(game.measures);
    return true;
  });
  // Six rounds, in which Roma has wealth 3 and Rodos 2.
  const std::vector<Word> each{6 * 2, 6, 6 * (3 + 2)};
  CHECK(games == std::vector{each, each});
}

}  // namespace muster
