#include "engine/words/numbering.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "engine/secrecy.hpp"
#include "engine/words/describe.hpp"

namespace muster {
namespace {

/// Its first field for a side gives the owner, unless that is a secret.
Word owner_in_name(State& state, const Kind& kind, Word thing) {
  const Program& program = *state.program;
  for (const FieldId index : kind.fields) {
    const Field& field = program.fields[index];
    if (field.type->is(Tag::thing) && program.is_a(field.type->kind(), program.seating.kind))
      return field.secrecy.is_public() ? state.world.at(thing, field.offset) : none;
  }
  return none;
}

/// "Red Army"
std::string stem_of(State& state, Word thing) {
  const Kind& kind = state.program->kinds[state.world.kind_of(thing)];
  const Word owner = owner_in_name(state, kind, thing);
  if (owner == none) return kind.in_words;
  std::string stem = name_of(state, owner, the_umpire);
  stem += ' ';
  stem += kind.in_words;
  return stem;
}

/// 0 unless the name is the stem and a number.
int number_after(std::string_view stem, std::string_view name) {
  int number = 0;
  if (name.size() > stem.size() && name[stem.size()] == ' ' && name.starts_with(stem))
    std::from_chars(name.data() + stem.size() + 1, name.data() + name.size(), number);
  return number;
}

std::string_view given_name(State& state, Word thing) {
  const Word name = state.world.at(thing, header_name);
  return name == none ? std::string_view() : state.text(name);
}

std::string after(std::string stem, int last) {
  stem += ' ';
  const fmt::format_int number(Word{last} + 1);
  stem.append(number.data(), number.size());
  return stem;
}

std::string next_label(State& state, Word thing, Viewer reader) {
  const std::string stem = stem_of(state, thing);
  int last = 0;
  for (const auto& [known, label] : state.world.labels[reader]) {
    state.spend(1);
    last = std::max(last, number_after(stem, label));
  }
  // A name that a player chose, or one from game format 1, may have that shape too.
  for (const Word other : state.world.members(state.world.kind_of(thing))) {
    state.spend(1);
    const int number = is_numbered_apart(state, other) ? 0 : number_after(stem, given_name(state, other));
    if (number > last && includes(audience_of(state, other), reader)) last = number;
  }
  return after(stem, last);
}

Audience audience_if_known(State& state, Word thing) try {
  return audience_of(state, thing);
} catch (const RuleError&) {
  // Whatever shows the thing will report this. A game that never does has always played on.
  return only_umpire;
}

}  // namespace

void give_number(State& state, Word thing) {
  const KindId kind = state.world.kind_of(thing);
  std::string stem = stem_of(state, thing);
  const std::vector<Word>& others = state.world.members(kind);
  int last = 0;
  for (auto other = others.rbegin(); other != others.rend() && last == 0; ++other) {
    state.spend(1);
    last = number_after(stem, given_name(state, *other));
  }
  state.world.at(thing, header_name) = state.world.arena.add_text(after(std::move(stem), last));
  if (state.options.listening && state.program->kinds[kind].hidden &&
      state.clock.turn > state.options.format1_until)
    state.world.numbered_apart.insert(thing);
}

bool is_numbered_apart(State& state, Word thing) { return state.world.numbered_apart.contains(thing); }

std::string label_of(State& state, Word thing, Viewer reader) {
  if (reader == the_umpire) return std::string(given_name(state, thing));
  std::map<Word, std::string>& labels = state.world.labels[reader];
  if (const auto known = labels.find(thing); known != labels.end()) return known->second;
  std::string label = next_label(state, thing, reader);
  return labels[thing] = std::move(label);
}

Wording labels_so_far(State& state, Word thing) {
  Wording names(stem_of(state, thing));
  names.set(the_umpire, std::string(given_name(state, thing)));
  for (const auto& [reader, labels] : state.world.labels) {
    if (const auto known = labels.find(thing); known != labels.end()) names.set(reader, known->second);
  }
  return names;
}

void drop_labels(State& state, Word thing) {
  if (state.world.numbered_apart.erase(thing) == 0) return;
  const Audience witnesses = audience_of(state, thing);
  for (auto& [reader, labels] : state.world.labels) {
    if (includes(witnesses, reader)) labels.erase(thing);
  }
}

void label_all_in_sight(State& state) {
  if (state.world.numbered_apart.empty()) return;
  const std::vector<Viewer> readers = state.readers();
  for (const Word thing : state.world.numbered_apart) {
    const Audience seers = audience_if_known(state, thing);
    for (const Viewer reader : readers) {
      if (includes(seers, reader)) label_of(state, thing, reader);
    }
  }
}

}  // namespace muster
