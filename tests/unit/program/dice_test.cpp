#include "program/dice.hpp"

#include "tests/support/catch.hpp"

namespace muster {
namespace {

/// Count, sides, factor and bonus; empty if the text is refused.
std::vector<Word> parts_read(std::string_view text) {
  const std::optional<Dice> dice = parse_dice(text);
  return dice ? std::vector{dice->count, dice->sides, dice->factor, dice->bonus} : std::vector<Word>();
}

}  // namespace

TEST_CASE("Dice are read as wargamers write them") {
  using Parts = std::vector<Word>;
  CHECK(parts_read("d6") == Parts{1, 6, 1, 0});
  CHECK(parts_read("2D6+1") == Parts{2, 6, 1, 1});
  CHECK(parts_read("6 + d6") == Parts{1, 6, 1, 6});
  CHECK(parts_read("2d6 x 5 - 1") == Parts{2, 6, 5, -1});
  CHECK(parts_read("-2 + 3d10*4 + 7 - 1") == Parts{3, 10, 4, 4});
  CHECK(parts_read("d6 + -1") == Parts{1, 6, 1, -1});
  CHECK(parts_read("-3") == Parts{0, 1, 1, -3});
}

TEST_CASE("Special dice keep their meaning when they are packed, and when they are written out") {
  const char* text = GENERATE("2d6 + d4", "dAv - dAv", "best 3 of 4d6", "worst 1 of 2d6", "exploding d6",
                              "8d6 hitting on 5", "2d6 as tens and units", "2dAv + 1");
  INFO(text);
  const std::optional<Dice> dice = parse_dice(text);
  REQUIRE(dice);
  const std::optional<Dice> again = parse_dice(dice_text(unpack(pack(*dice))));
  REQUIRE(again);
  CHECK(pack(*again) == pack(*dice));
  CHECK_FALSE(dice->is_plain());
}

TEST_CASE("What is not one roll and some numbers is refused") {
  const char* text = GENERATE("", " ", "d", "2d", "+", "d6+", "d6x", "d6++1", "d6+d4+d8+d10", "1-d6", "2x6",
                              "d6x2x2", "d6d6", "six", "d6.5", "d-6");
  INFO(text);
  CHECK_FALSE(parse_dice(text));
}

TEST_CASE("Dice are read up to their limits and no further") {
  CHECK(parts_read("1000d10000*10000+1000000") == std::vector<Word>{1000, 10'000, 10'000, 1'000'000});
  const char* text = GENERATE("1001d6", "d10001", "d0", "d6*10001", "d6*0", "d6+1000001", "d6-1000001",
                              "99999999999999999999d6", "d6+4294967297");
  INFO(text);
  CHECK_FALSE(parse_dice(text));
}

TEST_CASE("Dice are written in their shortest form") {
  CHECK(dice_text({.count = 1, .sides = 6}) == "d6");
  CHECK(dice_text({.count = 2, .sides = 6, .bonus = 1}) == "2d6+1");
  CHECK(dice_text({.count = 2, .sides = 6, .factor = 5, .bonus = -1}) == "2d6*5-1");
}

TEST_CASE("Dice come back whole from their word and their text") {
  const Word count = GENERATE(as<Word>(), 0, 1, 2, Dice::max_count);
  const Word sides = GENERATE(as<Word>(), 1, 6, Dice::max_sides);
  const Word factor = GENERATE(as<Word>(), 1, Dice::max_factor);
  const Word bonus = GENERATE(as<Word>(), -Dice::max_bonus, -1, 0, Dice::max_bonus);
  CHECK(parts_read(dice_text(unpack(pack({count, sides, factor, bonus})))) ==
        std::vector{count, sides, factor, bonus});
}

}  // namespace muster
