#include "publish/view/history.hpp"

#include <algorithm>
#include <utility>

#include "engine/identity.hpp"
#include "engine/words/describe.hpp"

namespace muster {
namespace {

/// A side that goes by its player's name changes it with the player.
std::vector<std::string> former_names(Session& session, std::span<const Step> steps, SideId side) {
  const Program& program = session.program();
  const Thing& thing = program.things[program.seating.things[side]];
  std::vector<std::string> names{thing.shown};
  if (!program.seating.named_by_player) return names;
  for (const SeatChoice& seat : session.config().seats) {
    if (seat.side == thing.name) names.push_back(seat.player);
  }
  for (const Step& step : steps) {
    const auto* seat = std::get_if<input::Seat>(&step.input.action);
    if (seat != nullptr && step.input.from == side) names.push_back(seat->name);
  }
  for (const SideId other : session.state().sides()) std::erase(names, session.side_name(other));
  return names;
}

}  // namespace

Trace::Trace(Session& session, std::span<const Step> steps, Word thing) {
  State& state = session.state();
  if (!state.world.exists(thing)) return;
  identity_ = identity_of(state, thing);
  if (session.program().is_a(state.world.kind_of(thing), session.program().seating.kind))
    names_ = former_names(session, steps, state.side_of(thing));
  names_.push_back(name_of(state, thing, the_umpire));
}

bool Trace::is(const Subject& subject) const {
  if (!subject.identity.empty()) return subject.identity == identity_;
  return std::find(names_.begin(), names_.end(), subject.name.to(the_umpire)) != names_.end();
}

bool Trace::alters(const Event& event, const std::string& field) const {
  if (const Payment* payment = event.as<Payment>())
    return is_holder(*payment) && spaced(payment->resource) == spaced(field);
  const Assignment* change = event.as<Assignment>();
  if (change == nullptr) return false;
  if (!change->field.empty())
    return change->field == field && !identity_.empty() && change->thing.identity == identity_;
  // Format 1 kept the thing and the field as one piece of text.
  return std::any_of(names_.begin(), names_.end(), [&](const std::string& name) {
    return change->title(the_umpire) == name + ' ' + spaced(field);
  });
}

std::vector<Event> alterations_of(Session& session, std::span<const Step> steps, Word thing,
                                  const std::string& field, Viewer viewer) {
  const Trace trace(session, steps, thing);
  std::vector<Event> causes;
  for (const Step& step : steps) {
    std::vector<const Event*> chances;
    for (const Event& event : step.events) {
      if (!includes(event.audience, viewer) || event.type == EventType::message) continue;
      chances.push_back(&event);
      if (event.type == EventType::roll || event.type == EventType::card) continue;
      if (!trace.alters(event, field)) chances.clear();
      for (const Event* cause : std::exchange(chances, {})) causes.push_back(*cause);
    }
  }
  return causes;
}

}  // namespace muster
