// A player's latest word is the one that runs, once and in its own turn. Each garrison begins at 1.
#include "service/umpire/inputs.hpp"
#include "service/umpire/revise.hpp"
#include "service/umpire/submit.hpp"
#include "tests/support/catch.hpp"
#include "tests/unit/site/marches.hpp"

using namespace muster;
using namespace muster::tests;

namespace {

struct Crossings : Marches {
  void mail(const std::string& side, const std::string& text, bool adds = false) {
    service::submit(context, umpire, {side, "sheet", text, {.adds = adds}});
  }
  void run_turn() { move("advance", {{"all_defaults", true}}); }
  void seat(service::SeatRequest::Holder holder, const std::string& name = {}, bool shares = false) {
    service::seat(context, umpire, {"Red", holder, name, shares});
    hand_out_links();
  }
};

}  // namespace

TEST_CASE_METHOD(Crossings, "an edit from before an undo does not come back over a later one") {
  save("Red", "recruit 1 in Alton", true);
  SECTION("the others were awaited") { move("advance"); }
  SECTION("the turn ran") {
    run_turn();
    move("undo");
  }
  save("Red", "recruit 2 in Alton", true);
  move("undo");
  CHECK(text_of("Red") == "recruit 2 in Alton");
  save("Red", "recruit 3 in Alton", true);
  move("advance");
  run_turn();
  CHECK(show("Alton.garrison") == "4");
}

TEST_CASE_METHOD(Crossings, "undoing a mailed sheet leaves the one that was saved after it") {
  mail("Red", "recruit 1 in Alton");
  save("Red", "recruit 2 in Alton", true);
  move("undo");
  run_turn();
  CHECK(show("Alton.garrison") == "3");
}

TEST_CASE_METHOD(Crossings, "a sheet for next turn leaves this turn's alone") {
  save("Red", "recruit 2 in Alton", true);
  const bool adds = GENERATE(false, true);
  service::submit(context, umpire,
                  {"Red", "sheet", "recruit 1 in Alton", {.adds = adds, .is_for_next_turn = true}});
  run_turn();
  CHECK(show("Alton.garrison") == "3");
}

TEST_CASE_METHOD(Crossings, "an answer overrules one that was saved before it") {
  run_turn();
  run_turn();
  save("Red", "bid: 1", GENERATE(false, true));
  SECTION("on his page") { answer("Red", "4"); }
  SECTION("by command") { service::answer(context, umpire, {"Red", "4"}); }
  SECTION("by mail") { mail("Red", "bid: 4"); }
  run_turn();
  CHECK(show("Red.bid") == "4");
}

TEST_CASE_METHOD(Crossings, "an answer that is mailed ahead outlasts a saved sheet") {
  run_turn();
  save("Red", "recruit 1 in Alton\nbid: 1", true);
  mail("Red", "bid: 4");
  run_turn();
  run_turn();
  CHECK(show("[Alton.garrison, Red.bid]") == "2 and 4");
}

TEST_CASE_METHOD(Crossings, "an added order runs once, beside those that were saved") {
  const std::string ending = GENERATE("", "\nwait", "\n\nThanks,\n-- \nAnn");
  save("Red", "recruit 1 in Alton" + ending, GENERATE(false, true));
  mail("Red", "recruit 2 in Alton", true);
  run_turn();
  CHECK(show("Alton.garrison") == "4");
}

TEST_CASE_METHOD(Crossings, "an order for a shared side runs once") {
  seat(service::SeatRequest::Holder::player, "Ed", true);
  SECTION("added to both their sheets") {
    for (const char* who : {"Ann", "Ed"}) save(who, "recruit 1 in Alton", true);
    mail("Red", "recruit 1 in Alton", true);
  }
  SECTION("saved again by both") {
    mail("Red", "recruit 1 in Alton\nrecruit 1 in Alton\nrecruit 1 in Alton");
    for (const char* who : {"Ann", "Ed"}) save(who, text_of(who), true);
  }
  run_turn();
  CHECK(show("Alton.garrison") == "4");
}

TEST_CASE_METHOD(Crossings, "a ready sheet's letter outlasts its orders") {
  save("Red", "recruit 1 in Alton\nletter to Blue: hello", true);
  mail("Red", "recruit 2 in Alton");
  run_turn();
  CHECK(show("Alton.garrison") == "3");
  CHECK(ask("Blue", "GET letters")["letters"].size() == 1);
}

TEST_CASE_METHOD(Crossings, "orders that their turn never took do not run in the next") {
  run_turn();
  move("undo");
  const bool is_ready = GENERATE(false, true);
  save("Red", "recruit 2 in Alton\nalways bid: 2", is_ready);
  move("redo");
  CHECK(text_of("Red") == (is_ready ? "" : "always bid: 2"));
  run_turn();
  CHECK(show("Alton.garrison") == "1");
}

TEST_CASE_METHOD(Crossings, "a view from an earlier phase is stale") {
  run_turn();
  save("Red", "recruit 1 in Alton", true);
  move("advance");
  const Json revision = view("Red")["sheet"]["revision"];
  run_turn();
  CHECK(ask("Red", "PUT sheet", {{"text", "recruit 1 in Alton"}, {"revision", revision}})["status"] == 409);
}

TEST_CASE_METHOD(Crossings, "a game that runs when ready does so however the last word comes") {
  ask("umpire", "PUT schedule", {{"runs", "when ready"}});
  others_are_ready();
  site->tick(1);
  SECTION("by mail") { mail("Red", "pass"); }
  SECTION("from a bot") { seat(service::SeatRequest::Holder::bot); }
  SECTION("during a pause") {
    ask("umpire", "PUT deadline", {{"paused", true}});
    save("Red", "", true);
    site->tick(2);
    CHECK(view("public")["turn"] == 1);
    ask("umpire", "PUT deadline", {{"paused", false}});
  }
  site->tick(3);
  CHECK(move("undo")["steps"] == Json{"the running of the game from Round 1"});
  const Json undone = view("umpire")["step"];
  site->tick(4);
  CHECK(view("umpire")["step"] == undone);
}

TEST_CASE("where one order is wanted, to be ready with only a wait is to pass") {
  ServedGame game(MUSTER_SOURCE_DIR "/campaigns/fall-of-rome", {"5"});
  const auto asked_for_one = [&]() -> std::string {
    for (const auto& [who, token] : game.tokens) {
      if (game.view(who).value("wanted", "") == "one order") return who;
    }
    return {};
  };
  while (asked_for_one().empty()) game.move("advance", {{"all_defaults", true}});
  const std::string first = asked_for_one();
  game.save(first, "wait", true);
  game.move("advance");
  CHECK(asked_for_one() != first);
}
