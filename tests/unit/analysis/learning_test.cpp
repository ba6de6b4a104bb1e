// The parts of a learning bot: its arithmetic, its guesses, and the regression by which it learns.
#include <cmath>

#include "analysis/training/ridge.hpp"
#include "engine/learning/terms.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/compiling.hpp"

namespace muster::learning {
namespace {

TEST_CASE("a magnitude goes up by half of one for each doubling") {
  for (int doublings = 0; doublings <= 32; ++doublings) {
    CHECK(magnitude((Word{1} << doublings) - 1) == doublings * feature_one / 2);
    CHECK(magnitude(1 - (Word{1} << doublings)) == -doublings * feature_one / 2);
  }
  for (Word number = 0; number < 3000; ++number) REQUIRE(magnitude(number) <= magnitude(number + 1));
  CHECK(magnitude(std::numeric_limits<Word>::max()) == magnitude(largest_noticed));
}

TEST_CASE("odds halve with each hundred points") {
  for (Word points = 0; points < 800; ++points) {
    const double exact = static_cast<double>(best_odds) * std::exp2(-static_cast<double>(points) / doubling);
    REQUIRE(std::abs(static_cast<double>(odds_behind(points)) / exact - 1) < 0.005);
  }
  CHECK(odds_behind(std::numeric_limits<Word>::max()) == 0);
}

TEST_CASE("ridge regression solves its normal equations") {
  // With a penalty of 1 they are 3a + b = 4 and a + 3b = 5, so a = 7/8 and b = 11/8.
  const std::vector<std::vector<Cell>> rows{{{0, 1}}, {{1, 1}}, {{0, 1}, {1, 1}}};
  const std::vector<Observation> observations{{rows[0], 1}, {rows[1], 2}, {rows[2], 3}};
  const std::vector<double> weights = fit(observations, 3, {.fixed = 1, .iterations = 10});
  CHECK(std::abs(weights[0] - 7.0 / 8) < 1e-9);
  CHECK(std::abs(weights[1] - 11.0 / 8) < 1e-9);
  CHECK(weights[2] == 0);
}

TEST_CASE("owners, places, strengths and the map are guessed from types") {
  const auto campaign = compiled(R"(
      side Clan { home: Town }
      kind Town { wealth = 3; garrison = 2; owner: Clan? }
      kind Port is Town {}
      kind Host { paid_by: Clan?; lord: Clan; born_in: Town; at: Town; marches = 0 unreported; spears: int }
      relation road: Town <-> Town
      relation feud: Clan <-> Clan
      setup { for h in Host { h.at = h.born_in; h.paid_by = h.lord; h.marches += 1; h.at.garrison += 1 } })",
                                 "Clan: {Red: {home: Roma}}\nTown: {Roma: {}}");
  const Program& program = campaign->program();
  const auto kind = [&](const char* name) { return find_named(program.kinds, name); };
  const auto fields = [&](const Roles& roles, const char* name) {
    std::string names;
    for (const FieldId field : roles.kinds[kind(name)].fields)
      names += field != absent ? program.fields[field].name + ";" : ";";
    return names;
  };
  const Roles guessed = guess_roles(program, {});
  CHECK(guessed.map == std::vector{find_named(program.relations, "road")});
  CHECK(fields(guessed, "Clan") == ";home;;");
  CHECK(fields(guessed, "Town") == "owner;;garrison;");
  CHECK(fields(guessed, "Host") == "lord;at;spears;");

  const Roles corrected =
      guess_roles(program, {{{kind("Town"), Role::strength, program.find_field(kind("Town"), "wealth")},
                             {kind("Host"), Role::owner, absent}}});
  CHECK(fields(corrected, "Port") == "owner;;wealth;");
  CHECK(fields(corrected, "Host") == ";at;;");  // what nobody owns is no force
}

}  // namespace
}  // namespace muster::learning
