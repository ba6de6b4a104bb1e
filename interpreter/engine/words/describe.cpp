#include "engine/words/describe.hpp"

#include <algorithm>

#include "engine/machine/machine.hpp"
#include "engine/secrecy.hpp"
#include "engine/words/describer.hpp"
#include "engine/words/numbering.hpp"

namespace muster {

std::string name_of(State& state, Word thing, Viewer reader) {
  return Describer(state, reader, {}).name(thing);
}

std::string describe(State& state, Word value, const Type* type, Viewer viewer) {
  return Describer(state, viewer, {}).value(value, type);
}

bool is_known(State& state, Word value, const Type* type, Viewer viewer) {
  return !is_unseen(state, value, type, viewer) || any_sighting(state, value, viewer) != nullptr;
}

bool shows_nothing(State& state, Word value, const Type* type, Viewer viewer) {
  if (value == none) return true;
  if (type->item == nullptr) return false;
  const std::vector<Word> items = state.world.arena.copy(value);
  for (std::size_t i = 0; i < items.size(); i += type->is(Tag::list) ? 1 : 2) {
    if (is_known(state, items[i], type_of_item(*state.program, type, i), viewer)) return false;
  }
  return true;
}

MarkedText marked_name(State& state, Word thing) {
  Describer describer(state, the_umpire, {.marks = state.options.listening});
  return describer.finish(describer.name(thing));
}

MarkedText marked_text(State& state, Word value, const Type* type, Viewer viewer) {
  Describer describer(state, viewer, {.marks = state.options.listening});
  return describer.finish(describer.value(value, type));
}

Word store_text(State& state, MarkedText text) {
  constexpr std::int64_t steps_for_a_mention = 40;
  if (text.mentions.empty()) return state.world.arena.add_text(text.text);
  state.spend(std::ssize(text.mentions) * steps_for_a_mention);
  const Word stored = state.world.arena.add_text(words_for(state, text, the_umpire));
  if (stored != empty) state.marked_texts[stored] = std::move(text);
  return stored;
}

std::string words_for(State& state, const MarkedText& text, Viewer reader) {
  std::string words;
  auto mention = text.mentions.begin();
  for (const char c : text.text) {
    if (c != MarkedText::mark || mention == text.mentions.end()) {
      words += c;
      continue;
    }
    const auto& [thing, name] = *mention++;
    words += is_numbered_apart(state, thing) ? label_of(state, thing, reader) : name.to(reader);
  }
  return words;
}

MarkedText as_recalled(State& state, MarkedText text, Viewer reader) {
  for (Mention& mention : text.mentions) {
    const Sighting* sighting = reader.is_side() ? any_sighting(state, mention.thing, reader) : nullptr;
    if (sighting == nullptr || mention.name == Wording()) continue;
    if (state.world.exists(mention.thing) && includes(audience_of(state, mention.thing), reader)) continue;
    Wording name(mention.name.to(the_umpire));
    name.set(reader, sighting->name);
    mention = {none, std::move(name)};
  }
  return text;
}

Wording wording_by_reader(State& state, Audience audience, const std::function<std::string(Viewer)>& words) {
  std::vector<std::pair<Viewer, std::string>> all{{the_umpire, words(the_umpire)}};
  for (const Viewer reader : state.readers()) {
    if (includes(audience, reader)) all.emplace_back(reader, words(reader));
  }
  // The last is the public's, if it hears at all, and so serves for a side that an amendment adds later.
  Wording wording(all.back().second);
  for (auto& [reader, text] : all) {
    state.spend(std::ssize(text) / 8);
    wording.set(reader, std::move(text));
  }
  return wording;
}

Wording wording_of(State& state, const MarkedText& text, Audience audience) {
  if (text.mentions.empty()) return Wording(text.text);
  return wording_by_reader(state, audience, [&](Viewer reader) { return words_for(state, text, reader); });
}

Wording wording_as_seen(State& state, Word value, const Type* type, Audience audience) {
  MarkedText whole = marked_text(state, value, type, the_umpire);
  if (whole.mentions.empty()) return Wording(std::move(whole.text));
  return wording_by_reader(state, audience,
                           [&](Viewer reader) { return describe(state, value, type, reader); });
}

std::string date_of(State& state) {
  return state.clock.turn == 0 ? "Setup" : std::string(state.text(evaluate(state, state.program->date)));
}

}  // namespace muster
