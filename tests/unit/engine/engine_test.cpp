// The engine by its own interface: requests, replies, events and errors.
#include "engine/engine.hpp"

#include "engine/machine/arithmetic.hpp"
#include "engine/secrecy.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/small_game.hpp"

namespace muster {
namespace {

struct Auction {
  Rules rules = small_campaign(R"(
side Nation { offer = 0 seen by self }
state luck = 0
question bid(n: Nation) to n { asks "Your bid, {n}?"; answer price: int in 0..9; default 1 }
dice fortune = 2d6 + 1
turn { Bids; Fate }
phase Bids { for n in Nation together { n.offer = ask bid(n) } }
phase Fate { luck = roll fortune }
)");
  const Program& program = rules->program();
  const Field& offer = program.fields[program.find_field(program.seating.kind, "offer")];

  Word offer_of(Engine& engine, SideId side) const {
    return engine.state().world.at(engine.state().side_thing(side), offer.offset);
  }
  Word luck_in(Engine& engine) const {
    return engine.state().world.globals[find_named(program.globals, "luck")];
  }
  static void default_all(Engine& engine) {
    for (const Request* request : engine.requests()) engine.take_default(request->id);
  }
};

std::string failure_of(const std::string& phase, bool listening) {
  const Rules rules = small_campaign(
      "side Nation { size = 1 }\nvalue deep(n: int): int = deep(n + 1) + 1\n"
      "turn { Work }\nphase Work { " +
      phase + " }");
  try {
    Engine(rules->program(), {}, {.listening = listening}).run();
  } catch (const RuleError& error) {
    CHECK(error.calls.front().span.file != 0);
    return error.what();
  }
  return "no failure";
}

}  // namespace

TEST_CASE("Division rounds as it is told to, whatever the signs") {
  const auto [a, b, down, up, nearest] = GENERATE(table<Word, Word, Word, Word, Word>({{7, 2, 3, 4, 4},
                                                                                       {-7, 2, -4, -3, -3},
                                                                                       {7, -2, -4, -3, -3},
                                                                                       {-7, -2, 3, 4, 4},
                                                                                       {4, 3, 1, 2, 1},
                                                                                       {6, 3, 2, 2, 2}}));
  CHECK(checked_quotient(a, b, Rounding::down) == down);
  CHECK(checked_quotient(a, b, Rounding::up) == up);
  CHECK(checked_quotient(a, b, Rounding::nearest) == nearest);
  CHECK(checked_quotient(a, b, Rounding::remainder) == a - b * down);
}

TEST_CASE("No sum or product overflows, or comes out as none") {
  CHECK_THROWS_AS(checked_sum(std::numeric_limits<Word>::max(), 1), RuleError);
  CHECK_THROWS_AS(checked_sum(none + 1, -1), RuleError);
  CHECK_THROWS_AS(checked_product(Word{1} << 62, -2), RuleError);
}

TEST_CASE_METHOD(Auction, "A round waits for all its answers, and any may be changed until then") {
  Engine engine(program, {}, {});
  REQUIRE(engine.run() == Stop::waiting);
  REQUIRE(engine.requests().size() == 2);
  CHECK(engine.requests()[1]->prompt == "Your bid, Blue?");
  const int reds = engine.requests()[0]->id;
  engine.answer(reds, {3});
  CHECK(engine.run() == Stop::waiting);
  CHECK(offer_of(engine, red) == 0);
  engine.answer(reds, {5});
  engine.take_default(engine.requests()[1]->id);
  CHECK(engine.run(Until::phase_end) == Stop::phase_end);
  CHECK(offer_of(engine, red) == 5);
  CHECK(offer_of(engine, blue) == 1);
}

TEST_CASE_METHOD(Auction, "A copy of a paused engine is a game of its own") {
  Engine engine(program, {}, {});
  engine.run();
  Engine copy = engine;
  default_all(copy);
  copy.run(Until::phase_end);
  CHECK(offer_of(copy, red) == 1);
  CHECK(offer_of(engine, red) == 0);
  CHECK_FALSE(engine.requests().front()->replied);
}

TEST_CASE_METHOD(Auction, "Real dice are asked for, and the event holds their faces") {
  Engine engine(program, {}, {.asking = Asking::manual});
  engine.run();
  default_all(engine);
  engine.run();
  REQUIRE(engine.requests().front()->type == RequestType::dice);
  engine.state().events.clear();
  engine.roll(engine.requests().front()->id, {6, 2});
  engine.run(Until::phase_end);
  CHECK(luck_in(engine) == 6 + 2 + 1);
  const Event& roll = engine.state().events.front();
  CHECK(*roll.as<Roll>() == Roll{"2d6+1", "fortune", {6, 2}, 9});
  CHECK(text_of(roll, the_umpire) == "2d6+1 for fortune: 6 2 = 9");
  CHECK(text_of(roll, red).empty());
}

TEST_CASE_METHOD(Auction, "Listening changes no dice, and with nobody listening there are no events") {
  const std::uint64_t seed = GENERATE(1, 2, 3);
  Engine heard(program, {}, {.seed = seed});
  Engine unheard(program, {}, {.seed = seed, .listening = false});
  for (Engine* engine : {&heard, &unheard}) {
    while (engine->run() != Stop::over) default_all(*engine);
  }
  CHECK(heard.state().generator.state == unheard.state().generator.state);
  CHECK(luck_in(heard) == luck_in(unheard));
  CHECK_FALSE(heard.state().events.empty());
  CHECK(unheard.state().events.empty());
}

TEST_CASE_METHOD(Auction, "A hidden field can be read only by those who see it") {
  Engine engine(program, {}, {});
  State& state = engine.state();
  const Word nation = state.side_thing(red);
  state.world.at(nation, offer.offset) = 4;
  CHECK(visible_field(state, nation, offer, red) == 4);
  CHECK(visible_field(state, nation, offer, the_umpire) == 4);
  CHECK_THROWS_AS(visible_field(state, nation, offer, blue), Unseen);
  CHECK_THROWS_AS(visible_field(state, nation, offer, the_public), Unseen);
}

TEST_CASE("A viewer that is no side sees only what is public") {
  CHECK(Viewer(SideId()) == the_public);
  CHECK_FALSE(includes(only(red) | only(blue), the_public));
  CHECK(includes(only_umpire, the_umpire));
  STATIC_REQUIRE_FALSE(std::is_default_constructible_v<Viewer>);
  STATIC_REQUIRE_FALSE(std::is_convertible_v<int, Viewer>);
}

TEST_CASE("A runaway is stopped at its place") {
  CHECK_THAT(failure_of("while true { Red.size = 6 }", true), ContainsSubstring("endless loop"));
  CHECK_THAT(failure_of("Red.size = deep(0)", false), ContainsSubstring("200 deep"));
}

TEST_CASE("A long advance that fails leaves the game at its last good step") {
  const Rules rules = small_campaign(
      "side Nation { }\nstate left = 5\nturn { Work }\n"
      "phase Work { left -= 1; if left == 0 { left = 1 / left rounded down } }");
  Session session(rules, {});
  CHECK_THROWS_WITH(session.advance({}, [](const Step&) {}), ContainsSubstring("division by zero"));
  CHECK(session.turn() == 5);
  CHECK(session.state().world.globals[find_named(rules->program().globals, "left")] == 1);
}

}  // namespace muster
