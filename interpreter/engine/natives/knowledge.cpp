// Messages, looking as a side, and sightings.
#include <fmt/core.h>

#include "engine/identity.hpp"
#include "engine/letters.hpp"
#include "engine/machine/machine.hpp"
#include "engine/natives/natives.hpp"
#include "engine/natives/reporting.hpp"
#include "engine/secrecy.hpp"
#include "engine/words/describe.hpp"
#include "program/limits.hpp"

namespace muster::natives {
namespace {

/// The verdict of function k, or `if_unseen` when it needs what the viewer cannot see.
Word judge(const NativeCall& call, std::span<const Word> arguments, Viewer viewer, Word if_unseen) {
  constexpr std::size_t steps_to_unwind = 200;
  try {
    return evaluate_as(call.state, FunctionId(call.k), arguments, viewer);
  } catch (const Unseen&) {
    call.spend(steps_to_unwind);
    return if_unseen;
  }
}

/// The side whose sightings are read, which must be the viewer if there is one.
SideId knower(const NativeCall& call) {
  if (call.fiber.viewer != the_umpire && call.fiber.viewer != call.side(0))
    throw Unseen("one side cannot tell what another knows");
  return call.side(0).side();
}

const Sighting* last_sighting(const NativeCall& call) {
  const auto found = call.world().sightings.find({knower(call), call[1], FactId(call.k)});
  return found == call.world().sightings.end() ? nullptr : &found->second;
}

}  // namespace

/// What every side in the game may know is public.
Word audience(const NativeCall& call) {
  const auto bit = [&](Word side) {
    return call.world().exists(side) ? only(call.state.side_of(side)) : only_umpire;
  };
  if (call.k == 0 || call[0] == none) return bit(call[0]);
  call.spend(call.items(0).size());
  Audience hearers = only_umpire;
  for (const Word side : call.items(0)) hearers |= bit(side);
  for (const Word side : call.world().members(call.program().seating.kind)) {
    if ((hearers & bit(side)) == 0) return hearers;
  }
  return everyone;
}

Word with_hearer(const NativeCall& call) {
  return call.world().exists(call[1]) ? call[0] | only(call.side(1)) : call[0];
}

Word say(const NativeCall& call) {
  Event& event = emit(call.state, &call.fiber, EventType::message, call[0],
                      Said{wording_of(call.state, call.marked(1), call[0])});
  if (call.arguments.size() > 2) event.headline = call[2];
  return none;
}

Word mark(const NativeCall& call) {
  Audience audience = call[0];
  const std::span things = call.arguments.subspan(2);
  for (const Word thing : things) {
    if (thing != none && !call.world().exists(thing)) World::missing(thing);
    if (thing != none) audience &= audience_of(call.state, thing);
  }
  const auto subject = [&](Word thing) {
    return thing == none ? Subject{} : subject_of(call.state, thing, audience);
  };
  const Mark mark{call.text(1), subject(things[0]), subject(things[1]), subject(things[2])};
  emit(call.state, &call.fiber, EventType::mark, audience, mark,
       {mark.origin.identity, mark.place.identity, mark.owner.identity});
  return none;
}

Word post_letter(const NativeCall& call) {
  if (call.world().exists(call[0]) && call.world().exists(call[1]))
    muster::post_letter(call.state, call.side(0).side(), call.side(1).side(), call.text(2), call[3]);
  return none;
}

Word hidden_global(const NativeCall& call) {
  const Global& global = call.program().globals[GlobalId(call.k)];
  if (call.fiber.viewer != the_umpire && global.role == Global::Role::given) {
    std::vector<Word> own = call.arena().copy(call.world().globals[call.k]);
    call.spend(own.size());
    const Word viewer = call.state.side_thing(call.fiber.viewer);
    std::erase_if(own,
                  [&](Word order) { return viewer == none || call.arena().items(order).front() != viewer; });
    return call.arena().add(own);
  }
  if (call.fiber.viewer != the_umpire && !includes(audience_of(call.state, global), call.fiber.viewer)) {
    throw Unseen(fmt::format("this side cannot see {}", global.name));
  }
  return call.world().globals[call.k];
}

Word hidden_things(const NativeCall& call) {
  if (call.fiber.viewer == the_umpire) return call.world().list_of(KindId(call.k));
  call.spend(call.world().members(KindId(call.k)).size());
  return call.arena().add(visible_things(call.state, KindId(call.k), call.fiber.viewer));
}

/// With k = 1 the argument is a viewer that an earlier call gave.
Word look_as(const NativeCall& call) {
  if (call.state.options.rehearsed_from != nullptr) throw Unseen("a rehearsal sees only what its side does");
  return std::exchange(call.fiber.viewer, call.k == 1 ? Viewer::from_code(call[0]) : call.side(0)).code();
}

Word sees(const NativeCall& call) {
  Audience hearers = only_umpire;
  if (call.world().exists(call[1])) {
    hearers = call.k == absent ? audience_of(call.state, call[1])
                               : audience_of(call.state, call[1], call.program().fields[FieldId(call.k)]);
  } else {
    // A hidden thing that is gone must look just like one that is out of sight.
    const Sighting* sighting = any_sighting(call.state, call[1], call.fiber.viewer);
    if (sighting == nullptr || !call.program().kinds[sighting->kind].hidden ||
        call.fiber.viewer == the_umpire)
      return 0;
  }
  if (!includes(hearers, call.fiber.viewer) && call.fiber.viewer != call.side(0))
    throw Unseen("one side cannot tell what another sees");
  return includes(hearers, call.side(0)) ? 1 : 0;
}

Word passes_as(const NativeCall& call) { return judge(call, call.arguments.subspan(1), call.side(0), 1); }
Word holds_if_seen(const NativeCall& call) { return judge(call, call.arguments, call.fiber.viewer, 0); }

Word reveal(const NativeCall& call) {
  constexpr std::size_t steps_to_file = 4;
  const Fact& fact = call.program().facts[FactId(call.k)];
  Sighting sighting{.kind = call.world().kind_of(call[1]), .turn = call.state.clock.turn, .value = call[2]};
  // Rules may read the name of a thing that is gone, so that is kept even when nobody listens.
  Revelation seen{.thing = {.name = wording_of(call.state, marked_name(call.state, call[1]), call[0])}};
  const std::string& true_name = seen.thing.name.to(the_umpire);
  if (call.listening()) {
    seen.thing.identity = identity_of(call.state, call[1]);
    seen.fact = fact.name;
    seen.called = fact.called;
    seen.value = wording_of(call.state, marked_text(call.state, call[2], fact.type, the_umpire), call[0]);
    emit(call.state, &call.fiber, EventType::sighting, call[0], seen,
         {seen.thing.identity, fact.name, key_of(call.state, call[2], fact.type)});
  }
  for (SideId side{0}; side < std::ssize(call.state.seats); ++side) {
    if (!includes(call[0], side)) continue;
    sighting.name = seen.thing.name.to(side);
    sighting.umpires_name = sighting.name == true_name ? "" : true_name;
    sighting.shown = seen.value.to(side);
    call.spend(steps_to_file + (sighting.name.size() + sighting.shown.size()) / sizeof(Word));
    call.world().sightings[{side, call[1], FactId(call.k)}] = sighting;
  }
  if (call.world().sightings.size() > limits::sightings)
    throw RuleError(
        fmt::format("the sides may hold at most {} sightings; `forget` old ones", limits::sightings));
  return none;
}

Word known(const NativeCall& call) {
  const Sighting* sighting = last_sighting(call);
  return sighting != nullptr ? sighting->value : none;
}

Word known_turn(const NativeCall& call) {
  const Sighting* sighting = last_sighting(call);
  return sighting != nullptr ? sighting->turn : none;
}

Word sighted(const NativeCall& call) {
  const SideId side = knower(call);
  const auto& sightings = call.world().sightings;
  std::vector<Word> things;
  for (auto at = sightings.lower_bound({side, 0, FactId(0)});
       at != sightings.end() && std::get<0>(at->first) == side; ++at) {
    call.spend(1);
    const Word thing = std::get<1>(at->first);
    if (call.program().is_a(at->second.kind, KindId(call.k)) && (things.empty() || things.back() != thing))
      things.push_back(thing);
  }
  return call.arena().add(things);
}

Word forget(const NativeCall& call) {
  auto& sightings = call.world().sightings;
  for (SideId side{0}; side < std::ssize(call.state.seats); ++side) {
    if (!includes(call[0], side)) continue;
    sightings.erase(sightings.lower_bound({side, call[1], FactId(0)}),
                    sightings.lower_bound({side, call[1] + 1, FactId(0)}));
  }
  return none;
}

}  // namespace muster::natives
