// Things, links, effects, resources and routes.
#include <fmt/core.h>

#include <charconv>

#include "engine/describe.hpp"
#include "engine/machine/arithmetic.hpp"
#include "engine/natives/natives.hpp"
#include "engine/natives/reporting.hpp"
#include "engine/secrecy.hpp"

namespace muster::natives {
namespace {

const Kind& kind_of(const NativeCall& call, Word thing) {
  return call.program().kinds[call.world().kind_of(thing)];
}

bool is_reported(const NativeCall& call, Word thing) {
  return call.listening() && kind_of(call, thing).reported;
}

/// Each side's things are numbered apart, so that a number tells nothing of another side's.
std::string numbered_name(const NativeCall& call, Word thing) {
  const Program& program = call.program();
  std::string stem = spaced(kind_of(call, thing).name) + " ";
  for (const int index : kind_of(call, thing).fields) {
    const Field& field = program.fields[index];
    if (!field.type->is(Tag::thing) || !program.is_a(field.type->index, program.seating.kind)) continue;
    const Word side = call.world().at(thing, field.offset);
    if (side != none && field.secrecy.is_public()) stem.insert(0, name_of(call.state, side) + " ");
    break;
  }
  const std::vector<Word>& others = call.world().members(call.world().kind_of(thing));
  int last = 0;
  for (auto other = others.rbegin(); other != others.rend() && last == 0; ++other) {
    call.spend(1);
    const Word word = call.world().at(*other, header_name);
    const std::string_view name = word == none ? "" : call.state.text(word);
    if (name.starts_with(stem)) std::from_chars(name.data() + stem.size(), name.data() + name.size(), last);
  }
  return stem + std::to_string(Word{last} + 1);
}

/// " (owner Red, troops 3)"
std::string particulars(const NativeCall& call, Word thing, Viewer viewer) {
  std::string text;
  for (const int index : kind_of(call, thing).fields) {
    const Field& field = call.program().fields[index];
    const Word value = call.world().at(thing, field.offset);
    const bool says_nothing = value == none || (value == empty && !field.type->is(Tag::enumeration));
    const bool is_in_name = kind_of(call, thing).role != Kind::Role::plain && field.offset <= link_to;
    if (field.role > Field::Role::resource || !field.reported || says_nothing || is_in_name) continue;
    if (!includes(audience_of(call.state, thing, field), viewer)) continue;
    text += fmt::format("{}{} {}", text.empty() ? " (" : ", ", spaced(field.name),
                        describe(call.state, value, field.type, viewer));
  }
  return text.empty() ? text : text + ")";
}

[[gnu::noinline]] void report_payment(const NativeCall& call, Word change, Word balance) {
  const Field& field = call.program().fields[call.k];
  Payment payment{.holder = name_of(call.state, call[0]),
                  .resource = spaced(field.name),
                  .amount = change,
                  .balance = balance};
  payment.reason = call.text(2);
  if (call[3] != none) payment.other = name_of(call.state, call[3]);
  const bool gains = payment.amount > 0;
  std::string text = fmt::format("{} {} {} {}", payment.holder, gains ? "gains" : "pays",
                                 std::abs(payment.amount), payment.resource);
  if (!payment.other.empty()) text += (gains ? " from " : " to ") + payment.other;
  if (!payment.reason.empty()) text += ": " + payment.reason;
  emit(call.state, &call.fiber, EventType::payment, audience_of(call.state, call[0], field), std::move(text))
      .payment = std::move(payment);
}

[[noreturn, gnu::cold]] void refuse_payment(const NativeCall& call) {
  if (call[1] < 0) throw RuleError(fmt::format("an amount cannot be negative, but this is {}", call[1]));
  throw RuleError(fmt::format("{} cannot have less than no {}", name_of(call.state, call[0]),
                              call.program().fields[call.k].name));
}

Word change_resource(const NativeCall& call, Word change) {
  Word& held = call.world().at(call[0], call.program().fields[call.k].offset);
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

Word create(const NativeCall& call) { return call.world().create(call.k); }

Word created(const NativeCall& call) {
  const Word thing = call[0];
  if (call[1] != none) call.world().at(thing, header_name) = call[1];
  if (!is_reported(call, thing)) return thing;
  const Kind& kind = kind_of(call, thing);
  if (call[1] == none && kind.named == absent && kind.role == Kind::Role::plain) {
    call.world().at(thing, header_name) = call.arena().add_text(numbered_name(call, thing));
  }
  emit_as_seen(call.state, call.fiber, EventType::change, audience_of(call.state, thing), [&](Viewer viewer) {
    const std::string name = name_of(call.state, thing) + particulars(call, thing, viewer);
    return kind.role == Kind::Role::effect ? name + " begins" : "New: " + name;
  });
  return thing;
}

Word destroy(const NativeCall& call) {
  if (is_reported(call, call[0])) {
    const bool is_effect = kind_of(call, call[0]).role == Kind::Role::effect;
    const std::string name = name_of(call.state, call[0]);
    emit(call.state, &call.fiber, EventType::change, audience_of(call.state, call[0]),
         is_effect ? name + " ends" : "Gone: " + name);
  }
  call.spend(call.world().destroy(call[0]));
  return none;
}

Word rename(const NativeCall& call) {
  if (is_reported(call, call[0]) && name_of(call.state, call[0]) != call.text(1)) {
    emit(call.state, &call.fiber, EventType::change, audience_of(call.state, call[0]),
         fmt::format("{} is now called {}", name_of(call.state, call[0]), call.text(1)));
  }
  return call.world().at(call[0], header_name) = call[1];
}

/// To a viewer, a thing that is unseen looks just like one that is gone.
Word exists(const NativeCall& call) {
  return call.world().exists(call[0]) && is_visible(call, call[0]) ? 1 : 0;
}

Word is_kind(const NativeCall& call) {
  return call[0] != none && call.program().is_a(call.world().kind_of(call[0]), call.k) ? 1 : 0;
}

Word find_named(const NativeCall& call) {
  call.spend(call.world().members(call.k).size());
  for (const Word thing : visible_things(call.state, call.k, call.fiber.viewer)) {
    const std::string name = name_of(call.state, thing);
    call.spend(1 + name.size() / sizeof(Word));
    if (name == call.state.text(call[0])) return thing;
  }
  throw RuleError(fmt::format("no {} is called \"{}\"", call.program().kinds[call.k].name, call.text(0)));
}

Word link(const NativeCall& call) { return call.world().link(call.k, call[0], call[1]); }

Word find_link(const NativeCall& call) {
  const Word found = call.world().find_link(call.k, call[0], call[1]);
  return found != none && is_visible(call, found) ? found : none;
}

Word apply(const NativeCall& call) { return call.world().apply(call.k, call[0], call[1]); }

Word gain(const NativeCall& call) { return change_resource(call, call[1]); }
Word pay(const NativeCall& call) { return change_resource(call, -call[1]); }

Word begin_search(const NativeCall& call) {
  Searches& searches = call.state.searches;
  if (++searches.open > searches.stack.size()) searches.stack.emplace_back();
  const Relation& relation = call.program().relations[call.k];
  const std::vector<Field>& fields = call.program().fields;
  searches.top().begin(call.world(), fields[relation.neighbours].offset, fields[relation.links].offset,
                       call[0], {.place = call[1], .within = call[2], .weighted = call[3] != 0});
  return none;
}

Word search_next(const NativeCall& call) { return call.state.searches.top().next(call.world()); }
Word search_link(const NativeCall& call) { return call.state.searches.top().link(call.world()); }

Word search_admit(const NativeCall& call) {
  call.state.searches.top().admit(call[0]);
  return none;
}

Word end_search(const NativeCall& call) {
  const Word result = call.state.searches.top().result(call.world(), static_cast<SearchResult>(call.k));
  --call.state.searches.open;
  return result;
}

}  // namespace muster::natives
