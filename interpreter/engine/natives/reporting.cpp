#include "engine/natives/reporting.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "engine/describe.hpp"
#include "engine/error.hpp"
#include "engine/secrecy.hpp"
#include "program/limits.hpp"

namespace muster {
namespace {

struct Change {
  std::string subject;
  const Type* type;
  Word old;
  Word value;
};

/// Whoever could not see the old value is told only the new one.
void report_change(State& state, const Fiber& fiber, const Change& change, Audience before, Audience after) {
  if (same_value(state, change.old, change.value, change.type)) return;
  emit_as_seen(state, fiber, EventType::change, after, [&](Viewer viewer) -> std::string {
    const std::string now = describe(state, change.value, change.type, viewer);
    if (!includes(before, viewer)) return fmt::format("{}: {}", change.subject, now);
    const std::string was = describe(state, change.old, change.type, viewer);
    return was == now ? "" : fmt::format("{}: {} → {}", change.subject, was, now);
  });
}

}  // namespace

Event& emit(State& state, const Fiber* fiber, EventType type, Audience audience, std::string text) {
  state.event_bytes = (state.events.empty() ? 0 : state.event_bytes) + text.size();
  if (state.events.size() >= limits::events || state.event_bytes > limits::event_bytes) {
    throw RuleError(
        fmt::format("more than {} things, or {} MB of news, happened at once; is a loop running away?",
                    limits::events, limits::event_bytes >> 20U));
  }
  Event event{.type = type,
              .turn = state.clock.turn,
              .phase = state.phase_name(),
              .audience = audience,
              .text = std::move(text)};
  for (std::size_t i = fiber != nullptr ? fiber->frames.size() : 0; i > 0 && event.rule.empty(); --i) {
    event.rule = state.program->functions[fiber->frames[i - 1].function].rule;
  }
  return state.events.emplace_back(std::move(event));
}

void emit_as_seen(State& state, const Fiber& fiber, EventType type, Audience audience,
                  const std::function<std::string(Viewer viewer)>& text_for) {
  std::vector<std::pair<std::string, Audience>> wordings{{text_for(the_umpire), only_umpire}};
  if (audience == everyone && text_for(the_public) == wordings.front().first) {
    wordings.front().second = everyone;
  } else {
    for (const SideId side : state.sides()) {
      if (!includes(audience, side)) continue;
      std::string text = text_for(side);
      auto same =
          std::find_if(wordings.begin(), wordings.end(), [&](const auto& w) { return w.first == text; });
      if (same == wordings.end()) same = wordings.emplace(same, std::move(text), only_umpire);
      same->second |= only(side);
    }
  }
  for (auto& [text, hearers] : wordings) {
    if (!text.empty()) emit(state, &fiber, type, hearers, std::move(text));
  }
}

void assign_field(State& state, const Fiber& fiber, Word thing, const Field& field, Word value) {
  const Audience before = audience_of(state, thing, field);
  std::string subject = fmt::format("{} {}", name_of(state, thing), spaced(field.name));
  const Word old = std::exchange(state.world.at(thing, field.offset), value);
  if (!state.program->kinds[state.world.kind_of(thing)].reported) return;
  report_change(state, fiber, {std::move(subject), field.type, old, value}, before,
                audience_of(state, thing, field));
}

void assign_global(State& state, const Fiber& fiber, int global, Word value) {
  const Global& declared = state.program->globals[global];
  const Audience before = audience_of(state, declared);
  const Word old = std::exchange(state.world.globals[global], value);
  report_change(state, fiber, {spaced(declared.name), declared.type, old, value}, before,
                audience_of(state, declared));
}

}  // namespace muster
