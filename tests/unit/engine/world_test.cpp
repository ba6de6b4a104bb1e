// The world and its parts, with no rules running.
#include "engine/world/world.hpp"

#include <map>

#include "engine/world/tally.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/small_game.hpp"

namespace muster {
namespace {

struct SmallWorld {
  Rules rules = small_campaign(R"(
side Nation { }
kind Town { garrison: list of Band; captain: Band? }
kind Band { }
relation road: Town <-> Town
turn { Rest }
phase Rest { }
)",
                               "Nation: {Red: {}, Blue: {}}\nTown: {A: {}, B: {}, C: {}}");
  const Program& program = rules->program();
  World world{program};

  [[nodiscard]] Word town(const std::string& name) const {
    return program.things[find_named(program.things, name)].handle;
  }
  Word& field(Word thing, const std::string& name) {
    return world.at(thing, program.fields[program.find_field(world.kind_of(thing), name)].offset);
  }
  Word new_band() { return world.create(find_named(program.kinds, "Band")); }
  Word link(const std::string& from, const std::string& to) {
    return world.link(find_named(program.relations, "road"), town(from), town(to));
  }
};

}  // namespace

TEST_CASE("The generator is SplitMix64") {
  // The first outputs for seed 0 of the reference implementation, whose top 16 bits these are.
  Generator generator{0};
  for (const std::uint64_t output : {0xe220a8397b1dcdafU, 0x6e789e6aa1b965f4U, 0x06c45d188009454fU})
    CHECK(generator.below(1 << 16) == static_cast<Word>(output >> 48U));
}

TEST_CASE("An arena keeps what it is given, and can share equal values") {
  Arena arena;
  const std::vector<Word> items{3, none, -1};
  const Word list = arena.add(items);
  const Word text = arena.add_text("nine bytes");
  CHECK(arena.copy(list) == items);
  CHECK(arena.text(text) == "nine bytes");
  CHECK(arena.add({}) == empty);
  CHECK(arena.add(items) != list);
  arena.share_equal_values();
  const Word shared = arena.add(items);
  CHECK(arena.add(items) == shared);
}

TEST_CASE("A tally counts as a map does") {
  Tally tally;
  std::map<std::vector<Word>, Word> expected;
  Generator generator{1};
  for (int i = 0; i < 2000; ++i) {
    std::vector<Word> key(generator.below(3));
    for (Word& word : key) word = generator.below(20);
    REQUIRE(tally.count(0, key) == expected[key]);
    ++tally.at(0, key);
    ++expected[key];
    REQUIRE(tally.count(1, key) == 0);
  }
  tally.clear();
  CHECK(tally.count(0, {}) == 0);
}

TEST_CASE_METHOD(SmallWorld, "A removed thing's row is used again, but its handle never is") {
  const Word first = new_band();
  world.destroy(first);
  const Word second = new_band();
  CHECK(row_of(second) == row_of(first));
  CHECK(second > first);
  CHECK_FALSE(world.exists(first));
  CHECK_THROWS_WITH(world.kind_of(first), ContainsSubstring("was removed"));
}

TEST_CASE_METHOD(SmallWorld, "Fields let go of a thing that is removed") {
  const std::vector<Word> bands{new_band(), new_band()};
  field(town("A"), "garrison") = world.arena.add(bands);
  field(town("A"), "captain") = bands[0];
  world.destroy(bands[0]);
  CHECK(world.arena.copy(field(town("A"), "garrison")) == std::vector{bands[1]});
  CHECK(field(town("A"), "captain") == none);
}

TEST_CASE_METHOD(SmallWorld, "A link joins both ends in order of creation, and goes with either") {
  const Word far = link("B", "C");
  const Word near = link("B", "A");
  CHECK(link("A", "B") == near);
  CHECK(world.arena.copy(field(town("B"), "road")) == std::vector{town("A"), town("C")});
  world.destroy(town("C"));
  CHECK_FALSE(world.exists(far));
  CHECK(world.arena.copy(field(town("B"), "road")) == std::vector{town("A")});
}

TEST_CASE_METHOD(SmallWorld, "Compacting drops only what no field holds") {
  const std::vector<Word> bands{new_band(), new_band()};
  world.compact();
  const std::size_t live = world.arena.size();
  for (int i = 0; i < 100; ++i) field(town("A"), "garrison") = world.arena.add(bands);
  world.compact();
  CHECK(world.arena.size() == live + 1 + bands.size());
  CHECK(world.arena.copy(field(town("A"), "garrison")) == bands);
}

TEST_CASE("Scratch storage is never copied, and is as new once it has been moved from") {
  struct Counted {
    int spare = 0;
  };
  Scratch<Counted> first;
  first.spare = 3;
  CHECK(Scratch<Counted>(first).spare == 0);
  Scratch<Counted> second = std::move(first);
  first = second;
  CHECK(first.spare == 0);
  CHECK(second.spare == 3);
}

}  // namespace muster
