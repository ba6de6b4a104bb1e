// A trained bot's decision depends on nothing that its side cannot see.
#include <algorithm>

#include "compile/compiler.hpp"
#include "engine/secrecy.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/openings.hpp"

namespace muster {
namespace {

using learning::Policy;
using Words = std::vector<Word>;

/// Lists and text are spelt out, since where they lie in the arena means nothing.
void spell_out(const State& state, Word value, const Type* type, Words& words) {
  if (value == none || type == nullptr || !type->is_boxed()) return words.push_back(value);
  if (type->is(Tag::text)) return words.push_back(static_cast<Word>(mix(0, state.text(value))));
  const Words items = state.world.arena.copy(value);
  words.push_back(std::ssize(items));
  for (std::size_t i = 0; i < items.size(); ++i)
    spell_out(state, items[i], type_of_item(*state.program, type, i), words);
}

/// All that the side can see, by the engine's own rules of secrecy.
Words sight_of(State& state, SideId side) {
  const Program& program = *state.program;
  Words words;
  for (const KindId kind : program.kinds.ids()) {
    for (const Word thing : visible_things(state, kind, side)) {
      words.push_back(thing);
      for (const FieldId id : program.kinds[kind].fields) {
        const Field& field = program.fields[id];
        if (includes(audience_of(state, thing, field), side))
          spell_out(state, visible_field(state, thing, field, side), field.type, words);
      }
    }
  }
  return words;
}

/// Every feature and chance that went into a decision, which shows a leak long before a choice would change.
struct Thoughts : learning::Notebook {
  void note_trial(int value_class, bool is_legal) override {
    words.insert(words.end(), {value_class, is_legal ? 1 : 0});
  }
  void note_features(int form, std::span<const learning::Term> terms, bool were_chosen, Word odds,
                     Word total) override {
    words.insert(words.end(), {form, were_chosen ? 1 : 0, odds, total});
    for (const learning::Term& term : terms) words.insert(words.end(), {term.feature, term.value});
  }
  void end_choice() override { words.push_back(none); }

  Words words;
};

Words decision_in(State state, SideId side, const Policy& policy, const learning::Opening& opening) {
  Thoughts thoughts;
  Generator generator{7};
  state.allow();
  for (const learning::Move& move : learning::decide(state, side, {&policy, &thoughts}, generator, opening)) {
    for (std::size_t slot = 1; slot < move.arguments.size(); ++slot)
      spell_out(state, move.arguments[slot], policy.features->forms[move.form].slots[slot].type,
                thoughts.words);
  }
  return thoughts.words;
}

class Meddler {
 public:
  Meddler(State& state, SideId side, Generator& generator)
      : state_(state), side_(side), generator_(generator) {}

  enum Way : std::uint8_t { change, add, remove, ways };

  /// Gives whether there was anything to do it to.
  bool meddle(Way way) {
    World& world = state_.world;
    std::vector<std::pair<Word, const Field*>> secrets;
    for (const KindId kind : state_.program->kinds.ids()) {
      for (const Word thing : world.members(kind)) {
        if (way != change && !includes(audience_of(state_, thing), side_))
          secrets.emplace_back(thing, nullptr);
        for (const FieldId id : way == change ? state_.program->kinds[kind].fields : std::vector<FieldId>()) {
          const Field& field = state_.program->fields[id];
          if (is_changeable(thing, field)) secrets.emplace_back(thing, &field);
        }
      }
    }
    if (secrets.empty()) return false;
    const auto [thing, field] = secrets[generator_.below(std::ssize(secrets))];
    if (way == change)
      world.at(thing, field->offset) = other_value(world.at(thing, field->offset), field->type);
    if (way == add) add_one_like(thing);
    if (way == remove) world.destroy(thing);
    return true;
  }

 private:
  bool is_changeable(Word thing, const Field& field) {
    const bool is_plain = state_.program->kinds[state_.world.kind_of(thing)].role == Kind::Role::plain;
    return is_plain && !field.is_derived() && !includes(audience_of(state_, thing, field), side_);
  }

  Word any_of_kind(KindId kind) {
    const Words& things = state_.world.members(kind);
    return things[generator_.below(std::ssize(things))];
  }

  Word other_value(Word value, const Type* type) {
    if (type->is(Tag::integer)) return std::clamp(generator_.below(200), type->low, type->high);
    if (type->is(Tag::boolean)) return value == 1 ? 0 : 1;
    if (type->is(Tag::enumeration))
      return generator_.below(std::ssize(state_.program->enumerations[type->index].members));
    if (type->is(Tag::thing) && !state_.world.members(type->kind()).empty()) return any_of_kind(type->kind());
    return type->is_collection() ? empty : value;
  }

  void add_one_like(Word thing) {
    World& world = state_.world;
    const Program& program = *state_.program;
    const Kind& kind = program.kinds[world.kind_of(thing)];
    const auto any_for = [&](std::size_t field) {
      return any_of_kind(program.fields[kind.fields[field]].type->kind());
    };
    if (kind.role == Kind::Role::effect) {
      world.apply(kind.effect(), any_for(0), none);
    } else if (kind.role == Kind::Role::link) {
      if (const Word to = any_for(1); to != world.at(thing, link_from))
        world.link(kind.relation(), world.at(thing, link_from), to);
    } else {
      const Word twin = world.create(world.kind_of(thing));
      for (const FieldId id : kind.fields) {
        if (!program.fields[id].is_derived())
          world.at(twin, program.fields[id].offset) = world.at(thing, program.fields[id].offset);
      }
    }
  }

  State& state_;
  SideId side_;
  Generator& generator_;
};

/// Every feature counts for something.
Policy haphazard_policy(const Program& program) {
  Policy policy(std::make_shared<const learning::Features>(program, learning::guess_roles(program, {})));
  Generator generator{3};
  for (std::int32_t& weight : policy.weights) weight = static_cast<int>(generator.below(61)) - 30;
  for (std::size_t form = 0; form < policy.knows.size(); ++form)
    policy.knows[form] = !policy.features->forms[form].slots.empty();
  policy.usual_turns = 10;
  return policy;
}

TEST_CASE("hidden things may be added, removed and changed, and a trained bot decides the same") {
  using Case = std::tuple<std::string, int, int>;
  const auto& [name, games, turns] = GENERATE(Case{MUSTER_SOURCE_DIR "/tests/unit/frontier", 6, 8},
                                              Case{"dbr-weekly", 1, 8}, Case{"mediterranean", 1, 5});
  CAPTURE(name);
  Diagnostics diagnostics;
  const Campaign campaign(load_rules(CampaignPath{name, {}, MUSTER_SOURCE_DIR "/campaigns"}, diagnostics),
                          diagnostics, {.warns = false, .emits_scenarios = false});
  REQUIRE(!diagnostics.has_errors());
  const Program& program = campaign.program();
  const Policy policy = haphazard_policy(program);
  Generator generator{11};
  std::array<int, Meddler::ways> tried{};
  int noticed = 0;
  const auto test = [&](State& state, SideId side, const learning::Opening& opening) {
    const Words sight = sight_of(state, side);
    State twin = state;
    for (const Meddler::Way way :
         {Meddler::change, Meddler::change, Meddler::change, Meddler::add, Meddler::remove}) {
      State next = twin;
      // A change to a secret may bring something into sight.
      if (!Meddler(next, side, generator).meddle(way) || sight_of(next, side) != sight) continue;
      twin = next;
      ++tried.at(way);
    }
    const Words decision = decision_in(state, side, policy, opening);
    CAPTURE(state.moment());
    REQUIRE((decision_in(twin, side, policy, opening) == decision));

    // The comparison is keen enough to tell a change that the side does see.
    ++twin.clock.turn;
    noticed += decision_in(twin, side, policy, opening) != decision ? 1 : 0;
  };
  for (int seed = 1; seed <= games; ++seed) {
    Engine game(program, {},
                {.seed = static_cast<std::uint64_t>(seed), .listening = false, .umpire_present = false});
    for (const SideId side : game.state().sides()) game.seat(side, {.holder = program.usual_bot()});
    visit_openings(game, turns, policy, test);
  }
  CHECK(std::ranges::min(tried) >= 5);
  CHECK(noticed >= 5);
}

}  // namespace
}  // namespace muster
