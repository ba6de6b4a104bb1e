#include "engine/natives/reporting.hpp"

#include <fmt/format.h>

#include <utility>

#include "engine/error.hpp"
#include "engine/identity.hpp"
#include "engine/secrecy.hpp"
#include "engine/values.hpp"
#include "engine/words/describe.hpp"
#include "program/limits.hpp"

namespace muster {
namespace {

/// Working out who is told of a change, and how, takes about as long as this many steps.
constexpr std::int64_t steps_to_tell = 60;

struct Alteration {
  Word thing;       ///< none for a state
  MarkedText name;  ///< as it was, since a kind may be named by this very field
  const Declared& field;
  const Type* type;
  Word old;
  Word value;
};

bool is_unchanged(State& state, Word old, Word value, const Type* type) {
  if (old == value || !type->is_boxed() || old == none || value == none) return old == value;
  state.spend(static_cast<std::int64_t>(whole_size(state, value, type) / 4));
  return same_value(state, old, value, type);
}

/// Those of `audience` to whom it is news. A list that gains only what a side cannot see has not changed for
/// it.
Audience noticing(State& state, const Assignment& change, Audience audience) {
  const auto notices = [&](Viewer reader) {
    return !includes(change.saw_old, reader) || change.old.to(reader) != change.now.to(reader);
  };
  if (audience == everyone && notices(the_public)) return everyone;
  Audience noticed = only_umpire;
  for (const SideId side : state.sides())
    noticed |= includes(audience, side) && notices(side) ? only(side) : 0;
  return noticed;
}

void report_change(State& state, const Fiber& fiber, const Alteration& altered, Audience before,
                   Audience after) {
  state.spend(steps_to_tell);
  Assignment change{.thing = altered.thing == none ? Subject{}
                                                   : Subject{identity_of(state, altered.thing),
                                                             wording_of(state, altered.name, after)},
                    .field = altered.field.name,
                    .old = wording_as_seen(state, altered.old, altered.type, before & after),
                    .now = wording_as_seen(state, altered.value, altered.type, after),
                    .saw_old = before,
                    .called = altered.field.called};
  const Audience audience = noticing(state, change, after);
  if (audience == only_umpire && change.old.to(the_umpire) == change.now.to(the_umpire)) return;
  const std::string identity = change.thing.identity;
  emit(state, &fiber, EventType::change, audience, std::move(change),
       {identity, altered.field.name, key_of(state, altered.value, altered.type)});
}

}  // namespace

Event& emit(State& state, const Fiber* fiber, EventType type, Audience audience, Event::About about,
            std::initializer_list<std::string_view> facts) {
  Event event{.type = type,
              .turn = state.clock.turn,
              .phase = state.phase_name(),
              .audience = audience,
              .about = std::move(about),
              .digest = 0};
  state.event_bytes = (state.events.empty() ? 0 : state.event_bytes) + text_of(event, the_umpire).size();
  if (state.events.size() >= limits::events || state.event_bytes > limits::event_bytes) {
    throw RuleError(
        fmt::format("more than {} things, or {} MB of news, happened at once; is a loop running away?",
                    limits::events, limits::event_bytes >> 20U));
  }
  for (const std::string_view fact : facts) event.digest = mix(*event.digest + 1, fact);
  for (std::size_t i = fiber != nullptr ? fiber->frames.size() : 0; i > 0 && event.rule.usual().empty(); --i)
    event.rule = Wording(state.program->functions[fiber->frames[i - 1].function].rule);
  return state.events.emplace_back(std::move(event));
}

Event& emit_words(State& state, EventType type, Audience audience, std::string words) {
  return emit(state, nullptr, type, audience, Said{Wording(std::move(words))});
}

Subject subject_of(State& state, Word thing, Audience audience) {
  return {identity_of(state, thing), wording_of(state, marked_name(state, thing), audience)};
}

void assign_field(State& state, const Fiber& fiber, Word thing, const Field& field, Word value) {
  const Word old = state.world.at(thing, field.offset);
  if (!state.program->kinds[state.world.kind_of(thing)].reported ||
      is_unchanged(state, old, value, field.type)) {
    state.world.at(thing, field.offset) = value;
    return;
  }
  const Audience before = audience_of(state, thing, field);
  const MarkedText name = marked_name(state, thing);
  state.world.at(thing, field.offset) = value;
  report_change(state, fiber, {thing, name, field, field.type, old, value}, before,
                audience_of(state, thing, field));
}

void assign_global(State& state, const Fiber& fiber, GlobalId global, Word value) {
  const Global& declared = state.program->globals[global];
  const Word old = state.world.globals[global];
  if (is_unchanged(state, old, value, declared.type)) return;
  const Audience before = audience_of(state, declared);
  state.world.globals[global] = value;
  report_change(state, fiber, {none, {}, declared, declared.type, old, value}, before,
                audience_of(state, declared));
}

}  // namespace muster
