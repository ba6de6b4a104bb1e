// Things, links, effects, resources and routes.
#include <fmt/core.h>

#include <functional>

#include "engine/identity.hpp"
#include "engine/machine/arithmetic.hpp"
#include "engine/natives/natives.hpp"
#include "engine/natives/reporting.hpp"
#include "engine/secrecy.hpp"
#include "engine/words/describe.hpp"
#include "engine/words/numbering.hpp"
#include "support/text.hpp"

namespace muster::natives {
namespace {

const Kind& kind_of(const NativeCall& call, Word thing) {
  return call.program().kinds[call.world().kind_of(thing)];
}

bool is_reported(const NativeCall& call, Word thing) {
  return call.listening() && kind_of(call, thing).reported;
}

/// "owner Red, troops 3"
std::string particulars(const NativeCall& call, Word thing, Viewer viewer) {
  std::vector<std::string> parts;
  for (const FieldId index : kind_of(call, thing).fields) {
    const Field& field = call.program().fields[index];
    const Word value = call.world().at(thing, field.offset);
    const bool is_blank = value == empty && !field.type->is(Tag::enumeration);
    const Kind& kind = kind_of(call, thing);
    const bool is_in_name =
        kind.role != Kind::Role::plain && (field.offset <= link_to || kind.named != absent);
    if (field.is_derived() || !field.reported || is_blank || is_in_name) continue;
    if (!includes(audience_of(call.state, thing, field), viewer) ||
        shows_nothing(call.state, value, field.type, viewer))
      continue;
    parts.push_back((field.called.empty() ? spaced(field.name) : field.called) + ' ' +
                    describe(call.state, value, field.type, viewer));
  }
  return join(parts, ", ");
}

void report_milestone(const NativeCall& call, Word thing, Milestone::Kind kind,
                      const std::function<std::string(Viewer)>& detail = {}) {
  const Audience audience = audience_of(call.state, thing);
  const Milestone milestone{kind, subject_of(call.state, thing, audience),
                            detail ? wording_by_reader(call.state, audience, detail) : Wording()};
  emit(call.state, &call.fiber, EventType::change, audience, milestone,
       {milestone.thing.identity, std::to_string(static_cast<int>(kind))});
}

/// Those who see it now.
Audience witnesses_of(const NativeCall& call, Word thing) {
  return call.world().exists(thing) ? audience_of(call.state, thing) : only_umpire;
}

/// Others may see a purse change, and yet not the order, the things or the party behind it.
[[gnu::noinline]] void report_payment(const NativeCall& call, Word change, Word balance) {
  const Field& field = call.program().fields[FieldId(call.k)];
  const Audience audience = audience_of(call.state, call[0], field);
  const auto told_only_to = [&](Audience some, const MarkedText& text) {
    if ((audience & some) == audience) return wording_of(call.state, text, audience);
    return wording_by_reader(call.state, audience, [&](Viewer reader) {
      return includes(some, reader) ? words_for(call.state, text, reader) : "";
    });
  };
  const MarkedText reason = call.marked(2);
  Audience knowing = call[4];
  for (const Mention& mention : reason.mentions) knowing &= witnesses_of(call, mention.thing);
  const Payment payment{
      .holder = subject_of(call.state, call[0], audience),
      .resource = field.name,
      .amount = change,
      .balance = balance,
      .reason = told_only_to(knowing, reason),
      .other = call[3] == none ? Wording()
                               : told_only_to(witnesses_of(call, call[3]), marked_name(call.state, call[3]))};
  Event& event = emit(call.state, &call.fiber, EventType::payment, audience, payment,
                      {payment.holder.identity, field.name, fmt::format("{} {}", change, balance)});
  event.rule = told_only_to(knowing, {event.rule.usual()});
}

[[noreturn, gnu::cold]] void refuse_payment(const NativeCall& call) {
  if (call[1] < 0) throw RuleError(fmt::format("an amount cannot be negative, but this is {}", call[1]));
  throw RuleError(fmt::format("{} cannot have less than no {}", name_of(call.state, call[0], the_umpire),
                              call.program().fields[FieldId(call.k)].name));
}

Word change_resource(const NativeCall& call, Word change) {
  Word& held = call.world().at(call[0], call.program().fields[FieldId(call.k)].offset);
  const Word balance = checked_sum(held, change);
  if (call[1] < 0 || balance < 0) refuse_payment(call);
  held = balance;
  if (call.listening() && change != 0) report_payment(call, change, balance);
  return none;
}

bool is_visible(const NativeCall& call, Word thing) {
  return call.fiber.viewer == the_umpire || includes(audience_of(call.state, thing), call.fiber.viewer);
}

}  // namespace

Word create(const NativeCall& call) { return call.world().create(KindId(call.k)); }

Word created(const NativeCall& call) {
  const Word thing = call[0];
  const Kind& kind = kind_of(call, thing);
  if (call[1] != none) call.world().at(thing, header_name) = call[1];
  if (kind.role == Kind::Role::plain) {
    if (call.listening()) give_identity(call.state, thing);
    if (call[1] == none && kind.is_numbered()) give_number(call.state, thing);
  }
  if (is_reported(call, thing)) {
    report_milestone(call, thing,
                     kind.role == Kind::Role::effect ? Milestone::Kind::begun : Milestone::Kind::created,
                     [&](Viewer reader) { return particulars(call, thing, reader); });
  }
  return thing;
}

Word destroy(const NativeCall& call) {
  if (is_reported(call, call[0])) {
    const bool is_effect = kind_of(call, call[0]).role == Kind::Role::effect;
    report_milestone(call, call[0], is_effect ? Milestone::Kind::ended : Milestone::Kind::removed);
    drop_labels(call.state, call[0]);
  }
  call.spend(call.world().destroy(call[0]));
  return none;
}

Word rename(const NativeCall& call) {
  if (is_reported(call, call[0]) && name_of(call.state, call[0], the_umpire) != call.text(1)) {
    report_milestone(call, call[0], Milestone::Kind::renamed,
                     [&](Viewer /*reader*/) { return call.text(1); });
    drop_labels(call.state, call[0]);
  }
  return call.world().at(call[0], header_name) = call[1];
}

/// To a viewer, a thing that is unseen looks just like one that is gone.
Word exists(const NativeCall& call) {
  return call.world().exists(call[0]) && is_visible(call, call[0]) ? 1 : 0;
}

Word is_kind(const NativeCall& call) {
  if (call[0] == none) return 0;
  // A side knows the kind of what it has sighted, and must not learn here that the thing is gone.
  const bool is_remembered = call.fiber.viewer != the_umpire && !call.world().exists(call[0]);
  const Sighting* sighting = is_remembered ? any_sighting(call.state, call[0], call.fiber.viewer) : nullptr;
  return call.program().is_a(sighting != nullptr ? sighting->kind : call.world().kind_of(call[0]),
                             KindId(call.k))
             ? 1
             : 0;
}

Word find_named(const NativeCall& call) {
  call.spend(call.world().members(KindId(call.k)).size());
  for (const Word thing : visible_things(call.state, KindId(call.k), call.fiber.viewer)) {
    const std::string name = name_of(call.state, thing, the_umpire);
    call.spend(1 + name.size() / sizeof(Word));
    if (name == call.state.text(call[0])) return thing;
  }
  throw RuleError(
      fmt::format("no {} is called \"{}\"", call.program().kinds[KindId(call.k)].name, call.text(0)));
}

Word link(const NativeCall& call) { return call.world().link(RelationId(call.k), call[0], call[1]); }

Word find_link(const NativeCall& call) {
  const Word found = call.world().find_link(RelationId(call.k), call[0], call[1]);
  return found != none && is_visible(call, found) ? found : none;
}

Word apply(const NativeCall& call) { return call.world().apply(EffectId(call.k), call[0], call[1]); }

Word gain(const NativeCall& call) { return change_resource(call, call[1]); }
Word pay(const NativeCall& call) { return change_resource(call, -call[1]); }

Word begin_search(const NativeCall& call) {
  Searches& searches = call.state.work.searches;
  if (++searches.open > searches.stack.size()) searches.stack.emplace_back();
  const Relation& relation = call.program().relations[RelationId(call.k)];
  const auto& fields = call.program().fields;
  searches.top().begin(call.world(), fields[relation.neighbours].offset, fields[relation.links].offset,
                       call[0], {.place = call[1], .within = call[2], .weighted = call[3] != 0});
  return none;
}

Word search_link(const NativeCall& call) { return call.state.work.searches.top().link(call.world()); }

Word end_search(const NativeCall& call) {
  const Word result = call.state.work.searches.top().result(call.world(), static_cast<SearchResult>(call.k));
  --call.state.work.searches.open;
  return result;
}

}  // namespace muster::natives
