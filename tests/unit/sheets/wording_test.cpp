// Orders and answers in a player's own words.
#include "tests/support/catch.hpp"
#include "tests/support/reading.hpp"

using namespace muster;

TEST_CASE_METHOD(Realm, "Ordinary wording reads as the rules' own") {
  for (const auto& [text, expected] : Cases{
           {"Could you please recruit two more Blades in Roma for me?", "recruit 2 Blades in Roma"},
           {"I'd like to recruit a couple of archers at Ostia, thanks", "recruit 2 Bows in Ostia"},
           {"In Roma, recruit 1 light horse", "recruit 1 light horse in Roma"},
           {"2 Blades to be recruited in Roma", "recruit 2 Blades in Roma"},
           {"2 Blades in Roma", "recruit 2 Blades in Roma"},
           {"Legio I marches to Capua", "march Legio I to Capua"},
           {"Legio I will be marching into Capua", "march Legio I to Capua"},
           {"Legio I: advance on Capua", "march Legio I to Capua"},
           {"Legio 1 to Capua", "march Legio I to Capua"},
           {"Pass for me, away with work", "pass"},
           {"Legio I -> Capua", "march Legio I to Capua"},
           {"legio i → capua by sea", "march Legio I to Capua by sea"},
           {"move Legio I by sea to Capua", "march Legio I to Capua by sea"},
           {"move Legio I from Roma to Capua", "march Legio I to Capua"},
           {"Legio I:\n- march to Capua", "march Legio I to Capua"},
           {"spy on Blue's treasury", "spy on treasury of Blue"},
           {"sell Blue 10 food for 15g", "sell 10 food to Blue for 15 gold"},
           {"For 15 gold, sell Bob 10 food", "sell 10 food to Blue for 15 gold"},
           {"sell 10 food to Blue at 2 gold each", "sell 10 food to Blue for 20 gold"},
           {"give all my gold to Green", "give 20 gold to Green"},
           {"recruit 2 Blades in Roma and march Legio I to Capua",
            "recruit 2 Blades in Roma | march Legio I to Capua"},
           {"Recruit 1 Bows in Roma. Then Legio I goes to Capua!",
            "recruit 1 Bows in Roma | march Legio I to Capua"},
           {"recruit 2 Blades and 1 Bows in Roma", "recruit 2 Blades in Roma | recruit 1 Bows in Roma"},
           {"recruit 2 Blades in Roma, 1 Bows in Ostia",
            "recruit 2 Blades in Roma | recruit 1 Bows in Ostia"},
           {"In Ostia, form an army called Sea Dogs\nSea Dogs march to Capua",
            "form Sea Dogs in Ostia | march Sea Dogs to Capua"},
           {"In Ostia, form an army called Home Guard", "form Home Guard in Ostia"},
           {"In Ostia, form an army called new model army", "form new model army in Ostia"},
           {"Move Legio I up to Capua", "march Legio I to Capua"},
           {"Actually, Legio I marches to Capua", "march Legio I to Capua"},
           {"Peace, please", "feud with none"},
           {"No moves this turn, thanks", "pass"},
           {"feud with all", "feud with Blue and Green"},
       }) {
    INFO(text);
    CHECK(read(text) == expected);
    CHECK(read(obeyed(text)) == expected);
  }
}

TEST_CASE_METHOD(Realm, "What is assumed or passed over is told") {
  CHECK(read("march the lads to Capua") ==
        "march Legio I to Capua ! Legio I is taken to be meant; \"lads\" is passed over");
  CHECK(read("march Legio I to Capua because it is undefended") ==
        "march Legio I to Capua ! \"undefended\" is passed over");
  CHECK(read("march Legio I to Capua instead of Veii") ==
        "march Legio I to Capua ! \"instead of Veii\" is passed over");
  CHECK(read("Peace with Blue") == "feud with none ! \"with Blue\" is passed over");
  CHECK_THAT(read("form Sea Dogs then march to Capua in Ostia"), ContainsSubstring("is taken for the name"));
  // It might have been meant as 2 in all.
  CHECK_THAT(read("recruit 2 Blades in Roma and Ostia"),
             ContainsSubstring("check that this is what you meant"));
  CHECK(obeyed("recruit 2 Blades in Roma and Ostia") ==
        "recruit 2 Blades in Roma\nrecruit 2 Blades in Ostia");
}

TEST_CASE_METHOD(Realm, "A line that only sounds like an order is neither obeyed nor ignored in silence") {
  for (const std::string text : {
           "Don't march Legio I to Capua",
           "Never, ever, march Legio I to Capua",
           "I might march Legio I to Capua",
           "Next turn I will march Legio I to Capua",
           "I marched Legio I to Capua",
           "I am thinking of marching Legio I to Capua",
           "Stop marching Legio I to Capua",
           "I refuse to march Legio I to Capua",
           "Can I march Legio I to Capua?",
           "Legio I marches to Capua or Ostia",
           "Legio I marches to Capua if Blue attacks",
           "Legio I marches to Capua. Actually no, scratch that",
           "Legio I marches from Capua",
           "Legio III marches to Capua",
           "Legoi I marches to Capau",
           "Legio I is in Capua",
           "Keep Legio I away from Capua",
           "Bob: march Legio I to Capua",
           "Blue gives me 5 gold",
           "(march Legio I to Capua)",
           "~~march Legio I to Capua~~",
           ";march Legio I to Capua",
           "Sack 2 Blades in Roma",
           "2 Blades in Mars please",
           "Same as last turn",
           "march Legio I to Capua if they want war",
           "Please recruit 2 Blades in mars",
           "Instead of marching Legio I to Capua",
           "Fight if attacked by Blue",
           "Fight if attacked by a bigger army",
       }) {
    INFO(text);
    CHECK(obeyed("wait\n\n" + text) == "wait");
    CHECK(obeyed(text).empty());
    CHECK(read("wait\n\n" + text) != "wait, and ask again");
  }
}

TEST_CASE_METHOD(Realm, "Chatter draws neither an error nor a warning") {
  CHECK(read("Hi all,\nSorry this is late, work has been mad.\npass\nSee you on Tuesday!\nCheers,\nAnn") ==
        "pass");
}

TEST_CASE_METHOD(Realm, "Where two readings remain, the player is asked") {
  decree("create Army { owner: Red, at: Ostia } named \"Legio II\"");
  CHECK_THAT(read("The army marches to Capua"),
             ContainsSubstring("\"march Legio I to Capua\" or \"march Legio II to Capua\""));
  CHECK(obeyed("The army in Ostia marches to Capua") == "march Legio II to Capua");
}

TEST_CASE_METHOD(Realm, "A hint names the order, and is made of the player's own words") {
  CHECK_THAT(read("Legio I marchs to Capau"),
             ContainsSubstring("For the order \"march\", write for example: march Legio I to Capua"));
  CHECK_THAT(read("recruit 2 Bows in Rmoa"),
             ContainsSubstring("For the order \"recruit\", write for example: recruit 2 Bows in Roma"));
}

TEST_CASE_METHOD(Realm, "Answers in a player's own words") {
  for (const auto& [question, cases] : std::vector<std::pair<std::string, Cases>>{
           {"stance",
            {{"We fight!", "Fight"},
             {"I'd better withdraw", "Retreat"},
             {"Don't fight, retreat", "Retreat"},
             {"Fight if we outnumber them, otherwise withdraw", "Fight"},
             {"retreat unless I'm stronger, else fight", "Fight"},
             {"fight or retreat", ""},
             {"Retreat rather than fight", "Retreat"},
             {"don't fight", "Retreat"}}},
           {"pursue",
            {{"Yes please", "yes"},
             {"OK", "yes"},
             {"I accept", "yes"},
             {"Yes, give chase", "yes"},
             {"No thanks", "no"},
             {"don't give chase", "no"},
             {"no idea what to do", ""},
             {"yes if he runs", ""},
             {"OK, we go to bed", ""}}},
           {"ransom",
            {{"110 gold", "110"},
             {"Not selling", "none"},
             {"Ask 2 and keep the other 3", "2"},
             {"10 or 12", ""}}},
           {"refuge",
            {{"Fall back to Ostia", "Ostia"},
             {"anywhere but Ostia", ""},
             {"Ostia is too far", ""},
             {"Poor old Ostia", ""},
             {"Poor old Roma and Ostia", ""},
             {"Leave Roma alone, it's Ostia I want", "Ostia"},
             {"Start Ostia recruiting, 2 Blades", ""}}},
           {"losses",
            {{"1 Blades 1 Bows", "1 Blades and 1 Bows"},
             {"the archers", "2 Bows"},
             {"Both archers and 1 Blades", "1 Blades and 2 Bows"},
             {"1 Bows, keep the Blades", "1 Bows"},
             {"keep 2 Blades", ""}}},
           {"result",
            {{"Ann won", "winner Legio I"},
             {"winner Bob; Red lost 2 Blades", "winner Sacred Band; attacker lost 2 Blades"},
             {"Red won and lost 2 Blades and 1 Bows. Blue lost 3 archers",
              "winner Legio I; attacker lost 2 Blades and 1 Bows; defender lost 3 Bows"},
             {"Red lost to Blue", ""},
             {"Red won, Blue won", ""}}}}) {
    const Request& request = run_to(question);
    for (const auto& [text, expected] : cases) {
      INFO(question << ": " << text);
      const Reply reply = read_reply(session.state(), request, text);
      CHECK((reply.kind == Reply::Kind::answer ? reply.text : "") == expected);
    }
  }
}

TEST_CASE_METHOD(Realm, "A sentence may answer a question that it does not name") {
  CHECK(
      read("pass\nIf attacked we withdraw") ==
      "pass | stance: Retreat, if asked this turn ! \"If attacked\" is taken to mean whenever you are asked");
  CHECK(obeyed("Legio I marches to Capua, and if attacked fight") ==
        obeyed("march Legio I to Capua\nstance: fight"));
  run_to("stance");
  CHECK(obeyed("Withdraw to Ostia") == obeyed("stance: Retreat\nrefuge: Ostia"));
  CHECK_THAT(read("Fight, and I accept any ransom"), ContainsSubstring("passed over"));
  CHECK_THAT(read("Tell Blue we fight"), ContainsSubstring("the question still needs an answer"));
  CHECK(obeyed("We fight. Fight!") == obeyed("stance: Fight"));
  CHECK_THAT(read("We fight. We withdraw."), ContainsSubstring("write the one that you mean"));
}

TEST_CASE_METHOD(Realm, "An answer is stored in the rules' own words") {
  run_to("pursue");
  CHECK(read("Hi,\n\nYes please\n\nAnn") == "pursue: yes");
  apply(session.answer_input(session.waiting().front()->id, "Yes please"));
  CHECK(write_input(steps.back()) == "Red answers pursue: yes");
}

TEST_CASE("A number is not short for a name that begins with one") {
  Realm game(R"(enum Gun { Light "6pdr", Heavy "12pdr" }
order cast(gun: Gun) by Nation { reads "cast {gun}" }
on start Council { orders cast from Nation })");
  CHECK(game.obeyed("cast 6p") == "cast 6pdr");
  CHECK(game.obeyed("cast 6").empty());
}

TEST_CASE("What is said once may serve two orders or two names") {
  Realm game(R"(enum Card { Two "2 of spades", Five "5 of spades", Ace "2 of hearts" }
order discard(cards: list of Card) by Nation { reads "discard {cards}" }
order screen(number: 1.., army: Army) by Nation { reads "send {number} riders ahead of {army}" }
order visit(host: Nation) by Nation { reads "ask {host} for passage" }
order donate(coins: 0.. = 0, grain: 0.. = 0) by Nation { reads "donate {grain} food [and {coins} gold]" }
order ally(friend: Nation) by Nation { reads "make treaty with {friend}" }
on start Council { orders discard, screen, visit, donate, ally from Nation })");
  CHECK(game.read("discard the 2 and 5 of spades") == "discard 2 of spades and 5 of spades");
  CHECK(game.obeyed("March Legio I to Capua, with 30 riders ahead") ==
        "march Legio I to Capua\nsend 30 riders ahead of Legio I");
  CHECK(game.obeyed("Give Blue 5 gold and spy on his treasury") ==
        "give 5 gold to Blue\nspy on treasury of Blue");
  CHECK(game.obeyed("Make treaties with Blue and Green") == "make treaty with Blue\nmake treaty with Green");
  CHECK(game.obeyed("Could I have 2 Bows recruited in Roma") == "recruit 2 Bows in Roma");
  CHECK(game.obeyed("I have recruited 2 Bows in Roma").empty());
  CHECK(game.obeyed("donate 30 food for 5 gold").find("gold") == std::string::npos);
  CHECK(game.read("Ask Blue if I can have passage") == "ask Blue for passage");
  CHECK(game.obeyed("ask Blue for passage if I can see him").empty());
}

TEST_CASE("A name that the side's own record holds is still a value") {
  SmallGame game(R"(side Nation { favourite: Troop = Horse }
kind Troop {}
turn { Council }
order raise(number: 1..3, troop: Troop) by Nation { reads "raise {number} {troop}" }
phase Council { orders raise from Nation })",
                 "Nation: {Red: {}, Blue: {}}\nTroop: {Horse: {}, Pikes: {}}\n");
  CHECK(
      game.session.check_sheet(red, "raise two pikes and a horse").sheet.clean_text(game.session.program()) ==
      "raise 2 Pikes\nraise 1 Horse");
}

TEST_CASE("A word is not taken for an order's verb when it cannot be one") {
  Realm game(R"(order disband(army: Army in armies(self)) by Nation { reads "disband {army}" }
synonyms "disband" = "scrap"
synonyms "march" = "bring"
on start Council { orders disband from Nation })");
  CHECK(game.obeyed("Time for a scrap").empty());
  game.decree("create Army { owner: Red, at: Ostia } named \"Legio II\"");
  CHECK(game.obeyed("Bring Legio I up to Roma, Legio II disbands") ==
        "march Legio I to Roma\ndisband Legio II");
}

TEST_CASE_METHOD(Realm, "A refusal that gives way to a choice is told") {
  run_to("ransom");
  CHECK(read("No gold, but 10") == "ransom: 10 ! \"No gold\" is passed over");
}
