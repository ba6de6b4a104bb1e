#include "program/distribution.hpp"

#include <gmpxx.h>

#include "tests/support/catch.hpp"

namespace muster {
namespace {

std::vector<mpz_class> by_convolution(long count, long sides) {
  std::vector<mpz_class> ways{1};
  for (long die = 0; die < count; ++die) {
    std::vector<mpz_class> more(ways.size() + sides - 1);
    for (std::size_t total = 0; total < ways.size(); ++total) {
      for (long face = 0; face < sides; ++face) more[total + face] += ways[total];
    }
    ways = more;
  }
  return ways;
}

}  // namespace

TEST_CASE("Two dice make a triangle, wherever a factor and a bonus move it") {
  CHECK(ways_to_roll<Word>(2, 6, 1) == std::vector<Word>{1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1});
  CHECK(chances_of_totals({.count = 2, .sides = 3, .factor = 5, .bonus = -1}) ==
        std::map<Word, double>{{9, 1.0 / 9}, {14, 2.0 / 9}, {19, 3.0 / 9}, {24, 2.0 / 9}, {29, 1.0 / 9}});
  CHECK(chances_of_totals({.bonus = 4}) == std::map<Word, double>{{4, 1}});
}

TEST_CASE("The ways to roll each total agree with adding one die at a time") {
  for (long count = 0; count <= 7; ++count) {
    for (const long sides : {1, 2, 3, 6, 20})
      CHECK(ways_to_roll<mpz_class>(count, sides, 1) == by_convolution(count, sides));
  }
  CHECK(ways_to_roll<mpz_class>(60, 6, 1) == by_convolution(60, 6));
}

TEST_CASE("Chances stay accurate up to the most faces that are counted") {
  for (const long sides : {2, 3, 6, 100, 2000}) {
    const long count = max_counted_faces / sides;
    const std::vector<mpz_class> ways = ways_to_roll<mpz_class>(count, sides, 1);
    mpz_class all;
    mpz_ui_pow_ui(all.get_mpz_t(), sides, count);
    const std::map<Word, double> chances = chances_of_totals({.count = count, .sides = sides});
    REQUIRE(chances.size() == ways.size());
    for (const auto& [total, chance] : chances)
      CHECK(chance == Approx(mpq_class(ways[total - count], all).get_d()).epsilon(0).margin(1e-13));
    CHECK(chances_of_totals({.count = count + 1, .sides = sides}).empty());
  }
}

}  // namespace muster
