// Sheets on the desk, and changing the past.
#include "tests/support/catch.hpp"
#include "tests/support/playing.hpp"

using namespace muster;

namespace {

std::vector<std::string> rolls_for(Club& club, const std::string& name) {
  std::vector<std::string> rolls;
  for (const Step& step : club.look().history()) {
    for (const Event& event : step.events) {
      if (event.type == EventType::roll && text_of(event, the_umpire).find(name) != std::string::npos)
        rolls.push_back(text_of(event, the_umpire));
    }
  }
  return rolls;
}

}  // namespace

TEST_CASE_METHOD(Club, "A sheet covers the turn, and a new one replaces what has not run") {
  send(red, "scout Capua\nrecruit 1 Bows");
  CHECK(awaited() == "Blue Scouting");
  CHECK(advance().empty());
  CHECK(send(red, "recruit 2 Blades\nbid: 3").replaced ==
        std::vector<std::string>{"scout Capua", "recruit 1 Bows"});
  CHECK(send(red, "recruit 9 Blades").sheet.has_errors());
  send(blue, "pass");
  CHECK(show("Roma.garrison") == "none");
  advance();
  CHECK(show("Roma.garrison") == "2 Blades");
  CHECK(awaited() == "Blue bid");
}

TEST_CASE_METHOD(Club, "After `wait` a side is asked again") {
  send(red, "scout Capua\nwait");
  send(blue, "scout Roma");
  advance();
  CHECK(show("known(Capua.walls, Red)") == "0");
  CHECK(awaited() == "Red Orders");
}

TEST_CASE_METHOD(Club, "A late side is in time until the orders run") {
  advance({.defaults = {red}});
  send(red, "scout Capua");
  advance({.defaults = {blue}});
  CHECK(show("known(Capua.walls, Red)") == "0");
}

TEST_CASE_METHOD(Club, "Standing orders last until cancelled, and give way when illegal") {
  send(red, "always bid: 1");
  send(blue, "always bid: 999");
  CHECK(awaited() == "Red Scouting, Blue Scouting");
  const auto pass_to_auction = [&](const std::string& more) {
    finish_turn();
    send(red, "pass\n" + more);
    send(blue, "pass");
    advance();
  };
  pass_to_auction("");
  CHECK(awaited() == "Blue bid");
  pass_to_auction("cancel bid");
  CHECK(awaited() == "Red bid, Blue bid");
}

TEST_CASE_METHOD(Club, "Typed dice") {
  apply({input::Dice{true, {"fortune"}}});
  advance({.defaults = {red, blue}, .turns = 1});
  CHECK(awaited() == "umpire fortune(Red)");
  const int before = std::stoi(show("Red.gold"));
  CHECK_THROWS_WITH(apply({input::Answer{.text = "7 1"}}), "a d6 has no 7");
  apply({input::Answer{.text = "6 5"}});
  advance();
  CHECK(std::stoi(show("Red.gold")) == before + 11 + 3 + 1 + 1);  // and the wealth of its three towns
}

TEST_CASE("The order in which sheets arrive changes nothing") {
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    Club first(seed);
    Club second(seed);
    Generator generator{seed};
    for (int turn = 0; turn < 3; ++turn) {
      const std::string reds = random_sheet(first.look().session(), red, generator);
      const std::string blues = random_sheet(first.look().session(), blue, generator);
      first.send(red, reds);
      first.advance();
      first.send(blue, blues);
      second.send(blue, blues);
      second.send(red, reds);
      first.finish_turn();
      second.finish_turn();
    }
    CHECK(first.look().session().save() == second.look().session().save());
    CHECK(first.transcript(red) == second.transcript(red));
  }
}

TEST_CASE("What a side cannot know leaves all that it is told the same") {
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    Club plain(seed);
    Club secret(seed);
    secret.decree("Blue.plan = 7; Rodos.walls = 3; Blue gains 5 gold");
    secret.send(blue, "form Ghosts from 2 Bows\nmove Ghosts to Rodos\nscout Roma\nalways bid: 2");
    for (Club* club : {&plain, &secret}) {
      club->finish_turn();
      CHECK(club->send(red, "form Ghosts from Blades\nmove Gh to Ostia\nscout Capua").sheet.lines.size() ==
            3);
      club->finish_turn();
    }
    CHECK(plain.transcript(red) == secret.transcript(red));
    CHECK(plain.transcript(the_public) == secret.transcript(the_public));
    CHECK(plain.transcript(blue) != secret.transcript(blue));
    CHECK(plain.transcript(red).find("seed") == std::string::npos);
  }
}

TEST_CASE("Undo and redo restore every state exactly, and a transcript rebuilds the game") {
  for (std::uint64_t seed = 1; seed <= 4; ++seed) {
    INFO("seed " << seed);
    Club club(seed);
    Generator generator{seed};
    std::vector<std::string> states{club.fingerprint()};
    while (states.size() < 16 && !club.look().session().over()) {
      if (random_command(club, generator)) states.push_back(club.fingerprint());
      REQUIRE(club.look().difference().empty());
    }

    Club rebuilt;
    rebuilt.path = rebuilt.folder + "/rebuilt.muster";
    const Replay replay = replay_text(club.transcript(the_umpire), "club.transcript", {.into = rebuilt.path});
    INFO(replay.error << '\n' << replay.expected << '\n' << replay.actual);
    REQUIRE(replay.same());
    CHECK(rebuilt.fingerprint() == states.back());

    for (std::size_t i = states.size() - 1; i > 0; --i) {
      club.undo();
      REQUIRE(club.fingerprint() == states[i - 1]);
    }
    CHECK_THROWS_WITH(club.undo(), "there is nothing to undo");
    for (std::size_t i = 1; i < states.size(); ++i) club.redo();
    CHECK(club.fingerprint() == states.back());
  }
}

TEST_CASE_METHOD(Club, "After an undo and a changed order, unrelated dice are the same") {
  const auto play = [&](const std::string& reds) {
    send(red, reds);
    send(blue, "form Crew from Bows\nmove Crew to Roma by sea");
    for (int turn = 0; turn < 3; ++turn) finish_turn();
  };
  play("pass");
  const auto fortunes = rolls_for(*this, "fortune");
  const auto voyages = rolls_for(*this, "voyage(Blue)");
  REQUIRE(fortunes.size() == 8);
  REQUIRE(voyages.size() == 1);
  const std::string first_ending = fingerprint();

  const auto go_back = [&](Game& game) { return game.undo_to_turn(1); };
  command(go_back);
  redo();
  CHECK(fingerprint() == first_ending);
  command(go_back);
  advance();
  play("form Tars from Bows\nmove Tars to Capua by sea");
  CHECK(rolls_for(*this, "fortune") == fortunes);
  CHECK(rolls_for(*this, "voyage(Blue)") == voyages);

  command([&](Game& game) { return std::pair{go_back(game), game.reroll()}; });
  advance();
  play("pass");
  CHECK(rolls_for(*this, "fortune") != fortunes);
}

TEST_CASE_METHOD(Club, "A correction replays what came later, and lists what no longer fits") {
  send(red, "form Guard from Bows");
  const int number = look().history().back().number;
  finish_turn();
  send(red, "move Guard to Ostia");
  send(blue, "recruit 3 Blades");
  finish_turn();
  const std::string before = fingerprint();
  const auto correct = [&](const std::string& text) {
    return command([&](Game& game) { return game.correct(number, text); });
  };

  CHECK_THROWS_WITH(correct("form Guard from Pikes"), ContainsSubstring("no Troop is called"));
  CHECK(fingerprint() == before);

  const Revision small = correct("form Guard from 2 Blades");
  CHECK(small.rejected.empty());
  CHECK(show("Band(\"Guard\").troops") == "2 Blades");
  CHECK(show("Band(\"Guard\").at") == "Ostia");
  REQUIRE(small.news.size() == 1);
  CHECK(small.news.front().viewer == red);

  const Revision large = correct("pass");
  REQUIRE_FALSE(large.rejected.empty());
  CHECK(text_of(large.rejected.front().step.input.action) == "move Guard to Ostia");
  undo();
  undo();
  CHECK(fingerprint() == before);
}

TEST_CASE_METHOD(Club, "An amendment waits for the next turn, or replays this one") {
  const auto recruit = [&] {
    const int before = std::stoi(show("Red.gold"));
    send(red, "recruit 1 Bows");
    send(blue, "pass");
    advance();
    return before - std::stoi(show("Red.gold"));
  };
  amend("(2 * number) gold", "(5 * number) gold", false);
  CHECK(recruit() == 2);
  finish_turn();
  CHECK(recruit() == 5);
  const int held = std::stoi(show("Red.gold"));
  CHECK(amend("(5 * number) gold", "number gold", true).rejected.empty());
  CHECK(std::stoi(show("Red.gold")) == held + 4);
  CHECK(replay_text(transcript(the_umpire), "club.transcript", {}).same());
}

TEST_CASE_METHOD(Club, "An amendment carries the state over by name") {
  send(red, "form Guard from 2 Blades and Bows\nfeast in Roma for 2 food\nbuild a road from Ostia to Rodos");
  finish_turn();
  decree("Capua.wealth = 8; Red.plan = 4");
  finish_turn();

  SECTION("new and changed data") {
    amend("wealth: 3", "wealth: 4", true);
    amend("  Rodos:", "  Delos: {wealth: 6, road: [Roma]}\n  Rodos:", true);
    amend("troops: bag of Troop }", "troops: bag of Troop; morale = count(self.troops) }", true);
    amend("{ Blades, Bows,", "{ Pikes, Bows, Blades,", true);
    CHECK(show("[Roma.wealth, Capua.wealth, Delos.wealth, yield(Roma)]") == "4, 8, 6 and 5");
    CHECK(show("Roma.road") == "Delos, Capua and Ostia");
    CHECK(show("road(Ostia, Rodos).miles") == "7");
    CHECK(show("Band(\"Guard\").morale") == "3");
    CHECK(show("Band(\"Guard\").troops") == "1 Bows and 2 Blades");
  }
  SECTION("live state is not dropped") {
    const std::string before = bytes_of(path);
    CHECK_THROWS_WITH(amend("plan = 0", "scheme = 0", false), ContainsSubstring("--rename Clan.plan=NEW"));
    CHECK_THROWS_WITH(amend("Rodos", "Rhodes", true), ContainsSubstring("--rename Rodos=NEW"));
    CHECK_THROWS_WITH(amend("Blades", "Swords", true), ContainsSubstring("--rename Blades=NEW"));
    CHECK_THROWS_WITH(amend("plan = 0", "plan: 0..3 = 0", true), ContainsSubstring("4 is not of the type"));
    CHECK_THROWS_WITH(amend("plan = 0", "plan = 1", true, {"Plan=x"}), ContainsSubstring("is called Plan"));
    CHECK((bytes_of(path) == before));
    amend("plan = 0", "scheme = 0", true, {"Clan.plan=scheme"});
    amend("Rodos", "Rhodes", true, {"Rodos=Rhodes"});
    amend("Blades", "Swords", true, {"Blades=Swords"});
    CHECK(show("Red.scheme") == "4");
    CHECK(show("Ostia.road") == "Roma and Rhodes");
    CHECK(show("Band(\"Guard\").troops") == "2 Swords and 1 Bows");
  }
}

TEST_CASE_METHOD(Club, "A batch of reports starts where the last ended, or where the past changed") {
  const auto mark = [](Game& game) {
    game.mark_reported();
    return game.unreported().size();
  };
  CHECK(look().unreported().size() == look().history().size());
  const int number = decree("announce \"Rain\"").number;
  finish_turn();
  CHECK(command(mark) == 0);
  command([&](Game& game) { return game.correct(number, "announce \"Snow\""); });
  CHECK(text_of(look().unreported().front().events.front(), the_umpire) == "Snow");
}

TEST_CASE("A sheet for the setup does not pass the first turn") {
  Session session(
      compile_rules(
          with_text(outposts()->rules().bundle, "setup {", "setup {\norders scout from Red").bundle),
      {});
  session.apply({});
  session.apply({input::Orders{"scout Roma"}, red});
  session.advance({}, [](const Step&) {});
  CHECK(session.turn() == 1);
  CHECK(session.waiting().size() == 2);
}

TEST_CASE("Orders taken one at a time are asked for until a pass") {
  const Bundle bundle = with_text(outposts()->rules().bundle, "orders scout from Clan",
                                  "while true { orders scout from Red once; if passed(Red) { break } }")
                            .bundle;
  Session session(compile_rules(bundle), {});
  const auto awaited_after = [&](const std::string& sheet) {
    session.advance({}, [](const Step&) {});
    session.apply({input::Orders{sheet, {.adds = true}}, red});
    session.advance({}, [](const Step&) {});
    return session.side_name(session.waiting().front()->side) + ' ' + session.waiting().front()->label;
  };
  CHECK(awaited_after("scout Roma\nscout Capua") == "Red Scouting");
  CHECK(awaited_after("pass") == "Red Orders");
}

TEST_CASE_METHOD(Club, "A standing answer that the rules refuse is not given again") {
  amend("  default 0", "  require amount > Roma.walls else \"too low\"\n  default 0", true);
  decree("Roma.walls = 3");
  send(red, "pass\nalways bid: 1");
  send(blue, "pass\nbid: 5");
  advance();
  CHECK(awaited() == "Red bid");
  CHECK(advance().empty());
}
