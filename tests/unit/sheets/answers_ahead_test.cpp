// Answers to questions that are still to come, and to offers, in a player's own words.
#include "tests/support/catch.hpp"
#include "tests/support/reading.hpp"

using namespace muster;

TEST_CASE_METHOD(Realm, "An answer that speaks of later turns stands") {
  for (const auto& [text, expected] : Cases{
           {"From now on we retreat", "always stance: Retreat"},
           {"As a standing rule, fight if stronger, otherwise withdraw",
            "always stance: fight if stronger, otherwise Retreat"},
           {"We always withdraw if attacked", "always stance: Retreat"},
           {"Never pursue", "always pursue: no"},
           {"Pursue every time", "always pursue: yes"},
           {"Pursue whenever we have at least 5 gold", "always pursue: yes if have at least 5 gold"},
           {"In future retreat, I have learnt my lesson", "always stance: retreat"},
           {"Legio I marches to Capua, and I'll always pursue", "march Legio I to Capua\nalways pursue: yes"},
           {"Always pursue the blighters", "always pursue: yes"},
           {"Always stop them pursuing", ""},
           {"Always pursue Blue", ""},
           {"Blue always marches to Capua", ""},
       }) {
    INFO(text);
    CHECK(obeyed(text) == expected);
    if (!expected.empty()) CHECK(obeyed(expected) == expected);
  }
  CHECK_THAT(read("Never pursue"), ContainsSubstring("until you write \"cancel pursue\""));
  CHECK(read("recruit 1 Bows in Roma every turn") ==
        "recruit 1 Bows in Roma ! an order is for this turn only, so send it again in the next");

  CHECK_THAT(read("Whenever we have at least 5 gold, recruit 1 Bows in Roma"),
             ContainsSubstring("for this turn only"));

  run_to("pursue");
  CHECK(obeyed("No, and no need to ask me again") == "always pursue: no");
  CHECK_THAT(read("Never!"), ContainsSubstring("pursue: no ! this is for once only"));
}

TEST_CASE_METHOD(Realm, "A comparison may be worded in any way") {
  for (const auto& [text, expected] : Cases{
           {"they've got 6 elements or fewer", "they have at most 6 elements"},
           {"there are fewer than 7", "they have at most 6 elements"},
           {"he comes with no more than six", "they have at most 6 elements"},
           {"they don't have more than 6", "they have at most 6 elements"},
           {"they have over 6 elements", "not they have at most 6 elements"},
           {"I've got more than 9 gold", "have at least 10 gold"},
           {"we are the stronger side", "stronger"},
           {"they have 6 elements", ""},
           {"they have at most 6 elephants", ""},
           {"we have at most 6 elements", ""},
           {"they have at least 10 gold", ""},
       }) {
    INFO(text);
    CHECK(obeyed("stance: fight if " + text) ==
          (expected.empty() ? "" : "answer stance: fight if " + expected));
  }
  CHECK(obeyed("Should they bring 6 or less, fight") ==
        "answer stance: fight if they have at most 6 elements");
  CHECK(obeyed("sell: yes if it's under 10 gold") == "answer sell: yes if it costs at most 9 gold");
  CHECK(obeyed("sell: yes if it's 10 gold or better").empty());
  CHECK(obeyed("sell: yes if it's 2 gold each or less").empty());
}

TEST_CASE_METHOD(Realm, "A yes to one side is no yes to the others") {
  CHECK(obeyed("If Blue asks to sell, accept") == "answer sell: yes if it is Blue");
  CHECK(obeyed("If Blue asks to sell, accept, but nobody else") ==
        "answer sell: yes if it is Blue, otherwise no");
  CHECK(obeyed("Only pursue if we have at least 5 gold") ==
        "answer pursue: yes if have at least 5 gold, otherwise no");
  CHECK(obeyed("If Blue asks, pursue").empty());
}

TEST_CASE("An answer given ahead is held without its label or a stray comma, and is given when asked") {
  Realm game(R"(question offer_gold(n: Nation) to n { asks "How much?"; answer offer: int; default 0 }
question pay_toll(n: Nation) to n { asks "Do you pay?"; answer pay: bool; default false }
question password(n: Nation) to n { asks "What is it?"; answer word: text; default "" }
synonyms "asked" for pay_toll = "stopped"
on start Moves {
  let offered = ask offer_gold(Red)
  announce "Offered {offered}"
  if ask pay_toll(Red) { announce "Paid" }
})");
  for (const auto& [text, expected] : Cases{
           {"always offer: 3", "always offer gold: 3"},
           {"always offer gold: offer = 3", "always offer gold: 3"},
           {"always pay", "always pay toll: yes"},
           {"always pay toll: pay: no", "always pay toll: no"},
           {"always refuge: town Ost", "always refuge: Ostia"},
           {"always offer gold: offer 3 if have at least 9 gold, otherwise offer 1",
            "always offer gold: 3 if have at least 9 gold, otherwise 1"},
           {"always password: word of honour", "always password: word of honour"},
       }) {
    INFO(text);
    CHECK(game.obeyed(text) == expected);
    CHECK(game.session.check_sheet(red, text).sheet.lines.front().understood == expected);
  }
  CHECK(game.read("If we are stopped, pay").starts_with("pay toll: yes, if asked this turn"));

  SECTION("as it is stored now") { game.send(red, "always offer: 3\nIf we are stopped, pay"); }
  SECTION("as it was stored with its label") {
    const std::string stored = "always offer gold: offer: 3\nanswer pay toll: pay";
    game.apply({input::Orders{stored}, red});
    CHECK(std::get<input::Orders>(game.steps.back().input.action).sheet == stored);
  }
  game.run_turn();
  CHECK_THAT(game.told(red), ContainsSubstring("Offered 3") && ContainsSubstring("Paid"));
}

TEST_CASE("A question that takes any words does not take a conditional order for its answer") {
  Realm game(R"(question password(n: Nation) to n { asks "What is it?"; answer word: text; default "" })");
  const std::string order = "if have at least 5 gold: march Legio I to Capua";
  CHECK(game.obeyed(order) == order);
  CHECK(game.obeyed("password: if only") == "answer password: if only");
}

TEST_CASE("An order's synonym does not hide the \"not\" of an answer") {
  Realm game(R"(synonyms "never pursue" = "will not pursue", "let them go")");
  CHECK(game.obeyed("pursue: let them go").empty());
  CHECK(game.obeyed("pursue: we will not pursue") == "answer pursue: no");
}

TEST_CASE("While an offer is being put, the order that accepts it is the answer") {
  Realm game(R"(order passage(host: Nation) by Nation agreed by host {
  reads "ask passage through {host}"
  accepts "grant passage to {self}"
  do { announce "{self} may cross {host}" }
}
on start Council { orders passage from Nation })");
  game.send(blue, "ask passage through Red");
  for (const SideId side : {red, green}) game.send(side, "pass");
  game.advance({});
  REQUIRE(game.session.waiting().front()->label == "passage");
  CHECK(game.read("grant passage to Blue") == "passage: yes");
  CHECK(game.read("Yes, grant Blue passage") == "passage: yes");
  CHECK(game.read("grant passage to Green") == "grant passage to Green");
  // Each word of this is in the question too.
  CHECK(game.read("Yes, and ask passage through Blue") == "passage: yes | ask passage through Blue");
  CHECK(game.read("Please ask for passage through Blue") == "ask passage through Blue");
}

TEST_CASE("Only a word for yes, or the question's own, is a yes") {
  Realm game(
      R"(question come_out(n: Nation) to n { asks "Do you come out?"; answer sally: bool; default false }
synonyms "pass" = "sit this one out", "hold"
synonyms "no" for come_out = "behind the walls")");
  CHECK(game.obeyed("come out: we come out") == "answer come out: yes");
  CHECK(game.obeyed("Always turn down requests to pursue").find("yes") == std::string::npos);
  for (const char* text :
       {"come out: sit this one out", "always come out: keep back", "always come out: hold",
        "always pursue: retreat", "come out: we will not come out from behind the walls"}) {
    INFO(text);
    CHECK(game.obeyed(text).empty());
  }
  game.run_to("pursue");
  CHECK(game.obeyed("Chase off to Capua").empty());
  CHECK_THAT(game.read("No chase. No come out either."), ContainsSubstring("not read as an order"));
  game.run_to("ransom");
  CHECK(game.obeyed("Our losses are 2 Blades") == "answer losses: 2 Blades");
}

TEST_CASE_METHOD(Realm, "The number in a mistaken order is no answer to an open question") {
  run_to("ransom");
  for (const std::string text :
       {"recruit 2 Pikes", "recruit 2 Bladez in Roma", "please recruit 2 Pikes in Roma"}) {
    INFO(text);
    CHECK(obeyed(text).empty());
    CHECK_THAT(read(text), ContainsSubstring("For the order \"recruit\""));
  }
  for (const std::string text : {"2 ducats", "give me 2", "give me 2 gold", "sell for 2 ducats"}) {
    INFO(text);
    CHECK(obeyed(text) == "answer ransom: 2");
  }
}
