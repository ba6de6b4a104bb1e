// What a thing is called decides nothing: not the dice, not whose payment it was, and not what is stored.
#include "engine/identity.hpp"

#include "publish/report/report.hpp"
#include "publish/view/history.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/playing.hpp"
#include "tests/support/small_game.hpp"

namespace muster {
namespace {

constexpr const char* rolling_rules = R"(
side Nation named by player { }
kind Town { }
kind Army { owner: Nation }
enum Wind { North, South }
dice luck(n: Nation, t: Town, w: Wind) = d1000
dice morale(a: Army) = d1000
order raise(title: new Army) by Nation { reads "raise {title}"; do { create Army { owner: self } named title } }
turn { Orders; Rolls }
phase Orders { orders raise from reversed([n in Nation]) }
phase Rolls {
  for n in Nation, t in Town { roll luck(n, t, North) }
  for a in Army where a.owner == Red { roll morale(a) }
}
)";

std::vector<Word> totals_rolled(const Steps& steps) {
  std::vector<Word> totals;
  for (const Step& step : steps) {
    for (const Event& event : step.events) {
      if (const Roll* roll = event.as<Roll>()) totals.push_back(roll->total);
    }
  }
  return totals;
}

struct Spelling {
  std::string town = "Roma";
  std::string player = "Ann";
  std::string army = "Guard";
  std::string blue_sheet = "pass";
  int format1_until = absent;
};

std::vector<Word> rolls_with(const Spelling& spelling) {
  SmallGame game(rolling_rules, "Nation: {Red: {}, Blue: {}}\nTown: {Capital: {name: " + spelling.town + "}}",
                 {.seats = {{"Red", spelling.player}, {"Blue", "Bob"}},
                  .seed = 9,
                  .format1_until = spelling.format1_until});
  game.finish_turn();
  game.apply({input::Orders{spelling.blue_sheet}, blue});
  game.apply({input::Orders{"raise " + spelling.army}, red});
  game.finish_turn();
  return totals_rolled(game.steps);
}

constexpr const char* namesake_rules = R"(
resource gold
resource victory_points
side Nation { gold = 5; victory_points = 0 }
kind Town { gold = 100 }
kind Army { owner: Nation; size = 5 }
order rest() by Nation { reads "rest" }
setup {
  create Army { owner: Red } named "Guard"
  create Army { owner: Blue, size: 4 } named "Guard"
}
turn { Taxes; Orders }
phase Taxes {
  Red gains 3 victory_points for "Glory"
  Red gains 2 gold for "Tax"
  Capital pays 40 gold for "Town walls"
  for a in Army { a.size -= 1 }
}
phase Orders { orders rest from Nation }
)";

}  // namespace

TEST_CASE("No spelling of a name changes the dice, nor does what another side makes") {
  const std::vector<Word> usual = rolls_with({});
  REQUIRE(usual.size() == 2 + 2 + 1);
  CHECK(rolls_with({.town = "Rome"}) == usual);
  CHECK(rolls_with({.player = "Anne"}) == usual);
  CHECK(rolls_with({.army = "Gaurd"}) == usual);
  CHECK(rolls_with({.blue_sheet = "raise Horde"}) == usual);
}

TEST_CASE("A game from format 1 still keys its dice by names") {
  CHECK(rolls_with({.format1_until = 0}) == rolls_with({.format1_until = 5}));
  CHECK(rolls_with({.format1_until = 0}) != rolls_with({.town = "Rome", .format1_until = 0}));
}

TEST_CASE("Renaming a thing's key by amendment keeps its identity, and so its dice") {
  const auto rolls = [](bool renamed) {
    SmallGame game(rolling_rules, "Nation: {Red: {}, Blue: {}}\nTown: {Roma: {}}");
    if (renamed) {
      const Bundle& before = game.session.rules()->rules().bundle;
      Amendment amendment = with_text(before, "Roma", "Rome");
      amendment.renames = {"Roma=Rome"};
      game.apply({input::Amend{make_patch(before, amendment)}});
    }
    for (int turn = 0; turn < 3; ++turn) game.finish_turn();
    CHECK(game.show("first(Town)", the_umpire) == (renamed ? "Rome" : "Roma"));
    return totals_rolled(game.steps);
  };
  CHECK(rolls(false).size() == 6);
  CHECK(rolls(true) == rolls(false));
}

TEST_CASE("Namesakes keep their own accounts and changes") {
  SmallGame game(namesake_rules, "Nation: {Red: {name: Rome}, Blue: {}}\nTown: {Capital: {name: Rome}}");
  const std::string report = write_document(game_report(game.session, game.steps, {red}), Format::text);
  const std::string accounts = report.substr(report.find("Accounts"));
  CHECK_THAT(accounts,
             ContainsSubstring("Tax") && ContainsSubstring("Glory") && !ContainsSubstring("Town walls"));
  CHECK_THAT(report, ContainsSubstring("Rome spent 40 gold"));
  CHECK_THAT(report, ContainsSubstring("from 5 to 4") && ContainsSubstring("from 4 to 3") &&
                         !ContainsSubstring("from 5 to 3"));

  const auto why = [&](const std::string& field) {
    std::string text;
    for (const Event& event :
         alterations_of(game.session, game.steps, game.session.state().side_thing(red), field, red))
      text += text_of(event, red) + '\n';
    return text;
  };
  CHECK(why("victory_points") == "Rome gains 3 victory points: Glory\n");
  CHECK(why("gold") == "Rome gains 2 gold: Tax\n");
}

TEST_CASE("Things are named whether or not anybody listens") {
  const Rules rules = small_campaign(R"(
side Nation { }
kind Army seen by self.owner { owner: Nation }
state found = ""
turn { Muster }
phase Muster {
  let a = create Army { owner: Red }
  let b = create Army { owner: Red }
  reveal b { owner } to Blue
  remove b
  let is_first = Army("Red Army 1") == a
  found = "{is_first}, {b}"
  end
}
)");
  const bool listening = GENERATE(true, false);
  Engine engine(rules->program(), {}, {.listening = listening});
  REQUIRE(engine.run() == Stop::over);
  const Word found = engine.state().world.globals[find_named(rules->program().globals, "found")];
  CHECK(engine.state().text(found) == "yes, Red Army 2");
}

TEST_CASE("Of names that differ only by an accent or a capital, the exact spelling wins") {
  SmallGame game(R"(
side Nation { }
kind Town { }
order visit(t: Town) by Nation { reads "visit {t}" }
turn { Orders }
phase Orders { orders visit from Nation }
)",
                 "Nation: {Red: {}, Blue: {}}\nTown: {A: {name: Mora}, B: {name: Móra}, C: {name: Zürich}, "
                 "D: {name: Deal}, E: {name: DEAL}}");
  const auto understood = [&](const std::string& line) {
    const SheetLine read = game.session.check_sheet(red, line).sheet.lines.front();
    return read.understood + read.remark + read.warning();
  };
  CHECK(understood("visit Mora") == "visit Mora");
  CHECK(understood("visit Móra") == "visit Móra");
  CHECK(understood("VISIT MÓRA") == "visit Móra");
  CHECK(understood("visit zurich") == "visit Zürich");
  CHECK(understood("visit DEAL") == "visit DEAL");
  CHECK_THAT(understood("visit Mōra"), ContainsSubstring("could be Mora or Móra"));
  game.apply({input::Orders{"visit Móra\nvisit Mora"}, red});
  game.finish_turn();
  CHECK_THAT(game.told(red), ContainsSubstring("Red orders: visit Móra\nRed orders: visit Mora\n"));
}

TEST_CASE("A side whose key is umpire is told apart from the umpire") {
  SmallGame game(
      "side Nation { }\norder rest() by Nation { reads \"rest\" }\nturn { Orders }\n"
      "phase Orders { orders rest from Nation }",
      "Nation: {umpire: {name: Referees}, Blue: {}}");
  game.apply({input::Orders{"rest"}, SideId(0)});
  const std::string written = write_input(game.steps.back());
  CHECK(written == "\"umpire\" orders: rest");
  CHECK(game.session.resolved(read_input(written)) == game.steps.back().input);
}

}  // namespace muster
