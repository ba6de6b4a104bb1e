// Typed text is compiled into an overlay, which leaves the campaign as it was and can be thrown away.
#include <algorithm>

#include "engine/machine/machine.hpp"
#include "engine/words/describe.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/compiling.hpp"
#include "tests/support/playing.hpp"

namespace muster {
namespace {

struct Decreeing {
  std::shared_ptr<const Campaign> campaign = compiled(R"(
    side Clan {}
    kind Town { wealth = 1; walls = 2 seen by umpire; motto = ""; sayings: list of text }
    relation road: Town <-> Town
    state news = ""
    value worth(t: Town) = t.wealth * 10
    value twice(n: int) = 2 * n
    question toll to umpire { answer amount: 0..9; default 0 }
    phase Spying { reveal Roma.walls to Red }
    turn { Spying })",
                                                      "Clan: [Red, Blue]\nTown: [Roma, Ostia]\n");
  const Program& program = campaign->program();
  Engine engine{program, {}, {}};

  Stop decree(const std::string& text) {
    engine.start(typed(*campaign, text, Snippet::decree, engine.overlay()));
    return engine.run();
  }
  Stop answer(Word amount) {
    engine.answer(engine.requests().front()->id, {amount});
    return engine.run();
  }
  std::string show(const std::string& text) {
    const auto overlay = typed(*campaign, text, Snippet::value);
    return describe(engine.state(), evaluate_as(engine.state(), *overlay, the_umpire), overlay->result_type(),
                    the_umpire);
  }
};

}  // namespace

TEST_CASE_METHOD(Decreeing, "An overlay adds to a copy of the program") {
  const Program before = program;
  const std::uint32_t files = campaign->rules().sources.size();
  const auto overlay = typed(*campaign, "news = \"Rain\"; link road(Roma, Ostia)", Snippet::decree);

  CHECK(overlay->function == std::ssize(before.functions));
  CHECK(overlay->program.texts.back() == "Rain");
  CHECK(overlay->sources.where(overlay->program.functions[overlay->function].spans.front())
            .starts_with("(typed):1:"));
  CHECK(program.functions.size() == before.functions.size());
  CHECK(program.texts == before.texts);
  CHECK(campaign->rules().sources.size() == files);
  CHECK_FALSE(program.globals[find_named(program.globals, "news")].assigned);
  CHECK_FALSE(program.fields[program.relations.front().neighbours].assigned);
}

TEST_CASE_METHOD(Decreeing, "An overlay with errors has their sources and no function") {
  Diagnostics diagnostics;
  const auto overlay = campaign->compile_snippet("1 + Rome.wealth", Snippet::value, diagnostics);
  CHECK(overlay->function == absent);
  REQUIRE(diagnostics.size() == 1);
  CHECK(overlay->sources.text(diagnostics.sorted().front().labels.front().span) == "Rome");
}

TEST_CASE_METHOD(Decreeing, "A decree's texts outlast its overlay") {
  CHECK(decree(R"(news = "Rain"; Roma.motto = "Strong"; Roma.sayings += "Old"; rename Ostia to "Port")") ==
        Stop::finished);
  CHECK(engine.overlay() == nullptr);
  CHECK(engine.state().program == &program);
  // These literals take the places in their overlay that the decree's had in its own.
  CHECK(show(R"("a {news}, b {Roma.motto}, c {Roma.sayings}, d {Ostia}")") ==
        "a Rain, b Strong, c Old, d Port");
}

TEST_CASE_METHOD(Decreeing, "A second decree runs while the first is paused") {
  CHECK(decree(R"(let n = ask toll; news = "{news} first {n}")") == Stop::waiting);
  CHECK(show("twice(4)") == "8");
  CHECK(decree(R"(let n = ask toll; news = "second {n}")") == Stop::waiting);
  CHECK(answer(2) == Stop::finished);
  CHECK(engine.overlay() != nullptr);
  CHECK(answer(1) == Stop::finished);
  CHECK(engine.overlay() == nullptr);
  CHECK(show("news") == "second 2 first 1");
}

TEST_CASE_METHOD(Decreeing, "A decree that ends the game gives up its overlay") {
  CHECK(decree("end") == Stop::over);
  CHECK(engine.overlay() == nullptr);
  CHECK(engine.state().program == &program);
}

TEST_CASE_METHOD(Decreeing, "The campaign has every fact that a decree can reveal, after the rules' own") {
  CHECK(program.facts.front().name == "walls");
  CHECK(std::ranges::count(program.facts, "walls", &Fact::name) == 1);
  CHECK(std::ranges::count(program.facts, "twice", &Fact::name) == 0);

  const std::string text = "reveal Roma { wealth, walls, motto, sayings, road, worth } to Blue";
  CHECK(typed(*campaign, text, Snippet::decree)->program.facts.size() == program.facts.size());
  decree(text);
  CHECK(show("known(worth(Roma), Blue)") == "10");
}

TEST_CASE("A stored game keeps what only a decree revealed") {
  Club club;
  club.decree("reveal Capua { wealth, yield } to Red");
  club.finish_turn();
  CHECK(club.show("known(Capua.wealth, Red)") == "3");
  CHECK(club.show("known(yield(Capua), Red)") == "3");
}

TEST_CASE("A decree that fails after a pause is quoted") {
  Club club;
  club.decree("let n = ask bid(Red); Red.plan = 7 / n rounded down");
  CHECK_THROWS_WITH(club.advance({.defaults = {red}}), ContainsSubstring("Red.plan = 7 / n rounded down"));
}

}  // namespace muster
