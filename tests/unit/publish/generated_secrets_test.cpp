// Two games of a small generated campaign differ only in what Red cannot see. All that Red and the public are
// shown must be the same in both.
#include <fmt/format.h>

#include <array>

#include "engine/secrecy.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/observing.hpp"
#include "tests/support/small_game.hpp"

namespace muster {
namespace {

template <class... Choices>
std::string any_of(Generator& generator, const Choices&... choices) {
  return std::array<std::string, sizeof...(choices)>{choices...}.at(generator.below(sizeof...(choices)));
}

/// Red holds Roma, and sees the agents that are there. Capua and Veii are out of its sight.
std::string generated_rules(Generator& generator) {
  const std::string agents_seen_by = any_of(generator, "self.at.owner", "[self.owner, self.at.owner]");
  const std::string agents_named = any_of(generator, "", "", " named \"a spy of {self.owner}\"");
  const std::string owner_seen_by = any_of(generator, "", " seen by self.owner");
  const std::string gold_seen_by = any_of(generator, "", "", " seen by self");
  const std::string upkeep_reason = any_of(generator, "", " as \"Wages of {a}\"");
  return fmt::format(R"(
resource gold
side Nation {{ gold = 500{3}; plan = 0 seen by self }}
kind Town {{ owner: Nation?; guests: list of Agent }}
kind Agent seen by {0}{1} {{
  owner: Nation{2}
  at: Town
  skill = 1
  gold = 50
  tag = 0 seen by umpire
  wage = 0 seen by umpire
}}
relation road: Town <-> Town
relation tunnel: Town <-> Town seen by Blue
relation trusts: Agent -> Town
state doom = 0 seen by umpire
effect Cursed on Town lasts 2 turns seen by Blue {{}}
effect Tired on Agent lasts 2 turns {{}}
turn {{ Moves; Pay }}
value agent(n: int) = the(first(a in Agent where a.tag == n))
@rule "Hiring"
order hire() by Nation {{ reads "hire"; cost 1 gold; do {{ create Agent {{ owner: self, at: Capua, tag: -1 }} }} }}
@rule "Plotting"
order plot() by Nation {{ reads "plot"; cost 1 gold; do {{ self.plan += 1 }} }}
order watch(a: Agent) by Nation {{ reads "watch {{a}}"; require a.skill > 1 else "{{a}} is a novice" }}
question greet(n: Nation) to n {{ asks "Greet {{[a in Agent where a.at == Roma]}}?"; answer yes: bool; default true }}
phase Moves {{ orders hire, plot, watch from Nation }}
phase Pay {{
  charge a.wage gold to Blue for a in Agent{4}
  Blue pays 1 gold for "Plan {{Blue.plan}}"
  ask greet(Red)
}}
score Nation {{ "Agents" count(a in Agent where a.at.owner == self) }}
)",
                     agents_seen_by, agents_named, owner_seen_by, gold_seen_by, upkeep_reason);
}

constexpr const char* three_towns =
    "Nation: {Red: {}, Blue: {}, Green: {}}\n"
    "Town: {Roma: {owner: Red, road: [Capua]}, Capua: {owner: Blue, road: [Veii]}, Veii: {owner: Green}}\n";

struct Twin : SmallGame {
  using SmallGame::SmallGame;

  std::string shown_to(Viewer viewer) {
    std::string all =
        observe(session, steps, viewer, {"watch Blue Agent 1", "watch Agent 2", "watch Shadow", "watch B"});
    if (viewer == red) all += show("sighted(Agent, Red)", red);
    try {
      Session(session).apply(
          {input::Decree{"a test", "for a in Agent { a pays 999 gold }; Blue pays 999 gold"}});
      FAIL("nobody has that much");
    } catch (const GameError& error) {
      all += error.message_for(viewer);
    }
    return all;
  }
};

class Twins {
 public:
  explicit Twins(std::uint64_t seed)
      : generator_{seed}, plain_(generated_rules(generator_), three_towns, {.seed = seed}), secret_(plain_) {}

  void play_turn() {
    for (int i = 0; i < 8; ++i) generator_.below(2) == 0 ? act_in_both() : act_in_secret();
    const std::string watch = "pass\n" + watched_name();
    plain_.apply({input::Orders{"plot"}, blue});
    secret_.apply({input::Orders{any_of(generator_, "hire", "plot")}, blue});
    for (Twin* twin : {&plain_, &secret_}) {
      twin->apply({input::Orders{watch}, red});
      twin->advance({.defaults = {SideId(2)}});
    }
    compare();
    for (Twin* twin : {&plain_, &secret_}) twin->advance({.defaults = {red}});
  }

  void compare() {
    for (const Viewer viewer : {Viewer(red), the_public})
      REQUIRE(plain_.shown_to(viewer) == secret_.shown_to(viewer));
  }

  bool differ_for_blue() { return plain_.shown_to(blue) != secret_.shown_to(blue); }

 private:
  /// An order about the first agent that Red sees, by Red's name for it.
  std::string watched_name() {
    State& state = plain_.session.state();
    for (const Word agent : state.world.members(find_named(state.program->kinds, "Agent"))) {
      if (!includes(audience_of(state, agent), red)) continue;
      std::string line = "watch " + name_of(state, agent, red);
      if (!plain_.session.check_sheet(red, line).sheet.has_errors()) return line;
    }
    return {};
  }

  void in_both(const std::string& statement) {
    plain_.decree(statement);
    secret_.decree(statement);
  }

  std::string pick(const std::vector<int>& tags) {
    return fmt::format("agent({})", tags[generator_.below(std::ssize(tags))]);
  }

  void act_in_both() {
    if (shared_.empty() || generator_.below(4) == 0) {
      const std::string owner = any_of(generator_, "Blue", "Blue", "Green");
      in_both(fmt::format("create Agent {{ owner: {}, at: {}, tag: {}, wage: 1 }}", owner,
                          any_of(generator_, "Roma", "Capua", "Veii"), ++tags_));
      return shared_.push_back(tags_);
    }
    const std::string a = pick(shared_);
    switch (generator_.below(10)) {
      case 0:
      case 1: return in_both(a + ".at = Roma");
      case 2: return in_both(a + ".at = Capua");
      case 3: return in_both("reveal " + a + " { skill } to Red");
      case 4: return in_both("tell Red \"You hear of {" + a + "}\"; announce \"So does {[" + a + "]}\"");
      case 5: return in_both(a + " pays 2 gold to Red for \"A bribe\"");
      case 6: return in_both("Roma.guests += " + a);
      case 7: return in_both("apply Tired to " + a + "; link trusts(" + a + ", Roma)");
      case 8: return in_both(a + ".skill += 1");
      default: return retire_one();
    }
  }

  /// An agent leaves Red's sight for good. In one game it is then renamed or removed.
  void retire_one() {
    const std::string a = fmt::format("agent({})", shared_.back());
    shared_.pop_back();
    in_both(fmt::format("{0}.at = Veii; {0}.wage = 0; Roma.guests = [g in Roma.guests where g != {0}]", a));
    secret_.decree(any_of(generator_, "remove " + a, "rename " + a + " to \"Shadow\"", a + ".skill = 9"));
  }

  void act_in_secret() {
    if (hidden_.empty() || generator_.below(3) == 0) {
      const std::string owner = any_of(generator_, "Blue", "Green");
      secret_.decree(fmt::format("create Agent {{ owner: {}, at: Capua, tag: {} }}{}", owner, ++tags_,
                                 any_of(generator_, "", "", " named \"Blue Agent 7\"", " named \"Shadow\"")));
      return hidden_.push_back(tags_);
    }
    const std::string a = pick(hidden_);
    switch (generator_.below(7)) {
      case 0: return secret_.decree(a + ".at = Veii; " + a + ".skill += 2");
      case 1: return secret_.decree("Veii.guests += " + a);
      case 2: return secret_.decree("Blue.plan += 1; doom += 1");
      case 3: return secret_.decree("apply Cursed to Roma; link tunnel(Roma, Veii)");
      case 4: return secret_.decree("link trusts(" + a + ", Roma); reveal " + a + " { skill } to Green");
      case 5: return secret_.decree("tell Green \"You hear of {" + a + "}\"");
      default: secret_.decree(fmt::format("remove agent({})", hidden_.back())); hidden_.pop_back();
    }
  }

  Generator generator_;
  Twin plain_;
  Twin secret_;
  std::vector<int> shared_;  ///< the tags of agents that both games have
  std::vector<int> hidden_;  ///< and of those that only one has
  int tags_ = 0;
};

}  // namespace

TEST_CASE("Nothing that a reader is shown depends on hidden things being added, changed or removed") {
  const std::uint64_t seed = GENERATE(range(1, 25));
  INFO("seed " << seed);
  Twins twins(seed);
  for (int turn = 0; turn < 4; ++turn) twins.play_turn();
  twins.compare();
  CHECK(twins.differ_for_blue());
}

}  // namespace muster
