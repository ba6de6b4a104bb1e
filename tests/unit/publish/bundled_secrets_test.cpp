// In each bundled campaign, what a reader is shown must not depend on what he cannot see.
#include "engine/secrecy.hpp"
#include "engine/words/describe.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/observing.hpp"

namespace muster {
namespace {

std::vector<Word> plain_things(State& state) {
  std::vector<Word> things;
  for (const KindId kind : state.program->kinds.ids()) {
    const Kind& declared = state.program->kinds[kind];
    if (declared.parent != absent || declared.role != Kind::Role::plain) continue;
    things.insert(things.end(), state.world.members(kind).begin(), state.world.members(kind).end());
  }
  return things;
}

/// Renames, copies and alters what the viewer cannot see. Gives how many changes it made.
int disturb_secrets(State& state, Viewer viewer, Generator& generator) {
  World& world = state.world;
  int changes = 0;
  for (const Word thing : plain_things(state)) {
    const Kind& kind = state.program->kinds[world.kind_of(thing)];
    const bool is_seen = includes(audience_of(state, thing), viewer);
    const Word copy = !is_seen && generator.below(3) == 0 ? world.create(world.kind_of(thing)) : none;
    if (!is_seen) world.at(thing, header_name) = world.arena.add_text("Hidden " + std::to_string(++changes));
    for (const FieldId index : kind.fields) {
      const Field& field = state.program->fields[index];
      if (copy != none && !field.is_derived()) world.at(copy, field.offset) = world.at(thing, field.offset);
      if (!field.type->is(Tag::integer) || includes(audience_of(state, thing, field), viewer)) continue;
      Word& number = world.at(thing, field.offset);
      if (number == none || number == field.type->high) continue;
      ++number;
      ++changes;
    }
  }
  return changes;
}

/// Takes away each hidden thing that the viewer has sighted.
void remove_sighted(State& state, Viewer viewer) {
  for (const Word thing : plain_things(state)) {
    const bool is_remembered = state.world.exists(thing) && any_sighting(state, thing, viewer) != nullptr;
    if (is_remembered && !includes(audience_of(state, thing), viewer)) state.world.destroy(thing);
  }
}

}  // namespace

TEST_CASE("In each bundled campaign, disturbing its secrets changes nothing that a reader is shown") {
  const std::string name =
      GENERATE("border-war", "dba-battle", "mediterranean", "dbr-weekly", "ave-imperator", "fall-of-rome");
  const Rules rules =
      compile_rules(CampaignPath{.campaign = name, .library = MUSTER_SOURCE_DIR "/campaigns"});
  Session session(rules, {.seats = choose_bot_seats(rules->program(), absent, {}), .seed = 3});
  Generator generator{1};
  int changes = 0;
  for (int round = 0; round < 2 && !session.over(); ++round) {
    Steps steps;
    session.advance({.defaults = {the_umpire}, .turns = 2},
                    [&](Step step) { steps.push_back(std::move(step)); });
    if (session.over()) break;
    for (const Viewer viewer : {Viewer(SideId(round)), the_public}) {
      INFO(name << ", turn " << session.turn() << ", reader " << viewer.code());
      Session seated = session;
      if (viewer.is_side()) seated.apply({input::Seat{input::Seat::Holder::umpire}, viewer});
      Session disturbed = seated;
      changes += disturb_secrets(disturbed.state(), viewer, generator);
      remove_sighted(disturbed.state(), viewer);
      CHECK(observe(seated, steps, viewer) == observe(disturbed, steps, viewer));
    }
  }
  const bool has_lasting_secrets = name == "mediterranean" || name == "dbr-weekly";
  if (has_lasting_secrets) CHECK(changes > 0);
}

TEST_CASE("In each bundled campaign, no payment or change names a thing that its reader never saw") {
  const std::string name = GENERATE("mediterranean", "dbr-weekly");
  const Rules rules =
      compile_rules(CampaignPath{.campaign = name, .library = MUSTER_SOURCE_DIR "/campaigns"});
  Session session(rules, {.seats = choose_bot_seats(rules->program(), absent, {}), .seed = 5});
  const SideId reader{0};
  session.advance({.defaults = {the_umpire}, .turns = 1}, [](const Step&) {});
  State& state = session.state();
  for (const Word thing : plain_things(state)) {
    if (!includes(audience_of(state, thing), reader))
      state.world.at(thing, header_name) = state.world.arena.add_text("Unseen");
  }
  int told_to_umpire = 0;
  session.advance({.defaults = {the_umpire}, .turns = 4}, [&](const Step& step) {
    for (const Event& event : step.events) {
      // What the rules say or reveal, they mean to.
      if (event.type != EventType::payment && event.type != EventType::change &&
          event.type != EventType::roll)
        continue;
      told_to_umpire += text_of(event, the_umpire).find("Unseen") != std::string::npos ? 1 : 0;
      CHECK_THAT(text_of(event, reader) + text_of(event, the_public), !ContainsSubstring("Unseen"));
    }
  });
  CHECK(told_to_umpire > 0);
}

}  // namespace muster
