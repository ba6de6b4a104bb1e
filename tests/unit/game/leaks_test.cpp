// The engine's own words give away nothing that their reader cannot see.
#include "tests/support/catch.hpp"
#include "tests/support/small_game.hpp"

namespace muster {
namespace {

constexpr const char* agent_rules = R"(
resource gold
side Nation { gold = 20; plan = 7 seen by self }
kind Town { owner: Nation?; morale: 0..3 = 0 }
kind Agent seen by self.owner { owner: Nation; at: Town; gold = 5 }
kind Mine seen by self.at.owner { at: Town }
turn { Moves; Pay }
@rule "Hiring"
order hire(title: new Agent, at: Town) by Nation {
  reads "hire {title} in {at}"
  cost 1 gold
  do { create Agent { owner: self, at: at } named title }
}
order dig(at: Town) by Nation { reads "dig in {at}"; do { create Mine { at: at } } }
order fill(m: Mine) by Nation { reads "fill {m}"; do { remove m } }
order bribe(a: Agent, n: Nation) by Nation { reads "let {a} bribe {n}"; do { a pays 2 gold to n } }
order watch(a: Agent) by Nation { reads "watch {a}"; require a.gold > 50 else "{a} is too poor" }
phase Moves { orders hire, dig, fill, bribe, watch from Nation }
phase Pay { for n in Nation { charge 1 gold to n for a in Agent where a.owner == n } }
)";

struct AgentGame : SmallGame {
  explicit AgentGame(const GameConfig& config = {})
      : SmallGame(agent_rules,
                  "Nation: {Red: {}, Blue: {}}\nTown: {Roma: {owner: Red}, Capua: {owner: Blue}}", config) {
    apply({input::Orders{"hire Shadow in Roma\ndig in Capua\ndig in Capua\nlet Shadow bribe Red"}, blue});
    finish_turn();
    apply({input::Orders{"dig in Roma"}, red});
    finish_turn();
  }
};

}  // namespace

TEST_CASE_METHOD(AgentGame, "A payment that all can see names no hidden thing, party or order") {
  for (const Viewer viewer : {Viewer(red), the_public}) {
    CHECK_THAT(told(viewer), !ContainsSubstring("Shadow") && !ContainsSubstring("hire"));
    CHECK_THAT(told(viewer), ContainsSubstring("Blue pays 1 gold\nRed gains 2 gold\n"));
  }
  CHECK_THAT(told(blue), ContainsSubstring("Blue pays 1 gold: hire\n") &&
                             ContainsSubstring("Red gains 2 gold from Shadow\n") &&
                             ContainsSubstring("Blue pays 1 gold: Pay for Shadow\n"));

  decree("Blue pays 1 gold for \"Feast\"");
  CHECK(text_of(steps.back().events.front(), red) == "Blue pays 1 gold: Feast");
}

TEST_CASE_METHOD(AgentGame, "Each reader numbers hidden things as he comes to know of them") {
  CHECK_THAT(told(red), ContainsSubstring("New: Mine 1 (at Roma)") && !ContainsSubstring("Mine 3"));
  CHECK(show("Mine", the_umpire) == "Mine 1, Mine 2 and Mine 3");
  CHECK(show("Mine", blue) == "Mine 1 and Mine 2");

  decree("Capua.owner = Red");
  CHECK(show("Mine", red) == "Mine 2, Mine 3 and Mine 1");
  apply({input::Orders{"fill Mine 1"}, red});
  finish_turn();
  CHECK(show("[m.at for m in Mine]", the_umpire) == "Capua and Capua");
  CHECK_THAT(told(red), ContainsSubstring("Red orders: fill Mine 1\nGone: Mine 1\n"));
  CHECK_THAT(told(the_umpire), ContainsSubstring("Red orders: fill Mine 3\nGone: Mine 3\n"));

  decree("tell Red \"{first(Mine)} floods\"");
  CHECK(text_of(steps.back().events.front(), red) == "Mine 2 floods");
}

TEST_CASE("A game from format 1 keeps the numbers that its stored sheets may use") {
  CHECK(AgentGame({.format1_until = 2}).show("Mine", red) == "Mine 3");
  CHECK(AgentGame({.format1_until = 1}).show("Mine", red) == "Mine 1");
}

TEST_CASE_METHOD(AgentGame, "A sighted thing looks the same whether it is out of sight or gone") {
  decree("reveal the(first(Agent)) { at } to Red");
  CHECK(show("sighted(Agent, Red)", red) == "Shadow");
  decree("remove the(first(Agent))");
  CHECK(show("sighted(Agent, Red)", red) == "Shadow");
}

TEST_CASE_METHOD(AgentGame, "A refusal calls a sighted thing by the name that it was sighted by") {
  decree("reveal the(first(Agent)) { at } to Red; rename the(first(Agent)) to \"Ghost\"");
  apply({input::Orders{"watch Shadow"}, red});
  finish_turn();
  CHECK_THAT(told(red), ContainsSubstring("Refused \"watch Shadow\": Shadow is too poor") &&
                            !ContainsSubstring("Ghost"));
}

TEST_CASE_METHOD(AgentGame, "A failed rule is explained to the umpire, and to nobody else") {
  const auto failure_of = [&](const std::string& statement) {
    try {
      decree(statement);
    } catch (const GameError& error) {
      CHECK(error.kind() == GameError::Kind::rules);
      return error;
    }
    return GameError("it did not fail");
  };
  const GameError unpaid = failure_of("the(first(Agent)) pays 99 gold");
  const GameError range = failure_of("for t in Town { t.morale -= 1 }");
  CHECK_THAT(unpaid.message_for(the_umpire), ContainsSubstring("Shadow cannot pay 99 gold"));
  CHECK_THAT(range.what(), ContainsSubstring("-1 is outside the range 0..3, for morale of Roma") &&
                               ContainsSubstring("The game is in turn 3, phase Moves."));
  for (const Viewer viewer : {Viewer(red), Viewer(blue), the_public})
    CHECK(unpaid.message_for(viewer) == range.message_for(viewer));
}

}  // namespace muster
