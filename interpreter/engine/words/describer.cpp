#include "engine/words/describer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/machine/machine.hpp"
#include "engine/secrecy.hpp"
#include "engine/words/describe.hpp"
#include "engine/words/numbering.hpp"
#include "program/dates.hpp"
#include "program/decimal.hpp"
#include "program/dice.hpp"
#include "program/limits.hpp"
#include "program/names.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

std::string describe_cost(const State& state, Word cost) {
  const auto amounts = state.world.arena.items(cost);
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < amounts.size(); ++i) {
    if (amounts[i] != 0) parts.push_back(amount_in_words(amounts[i], state.program->resources[i].name));
  }
  return parts.empty() ? "nothing" : in_a_series(parts);
}

}  // namespace

std::string series_or_none(const std::vector<std::string>& items) {
  return items.empty() ? "none" : in_a_series(items);
}

bool is_unseen(State& state, Word value, const Type* type, Viewer viewer) {
  if (viewer == the_umpire || value == none || !type->is(Tag::thing)) return false;
  if (!state.world.exists(value)) return state.program->kinds[type->kind()].hidden;
  return !includes(audience_of(state, value), viewer);
}

std::string Describer::mention(Word thing, Wording name) {
  if (!style_.marks) return {};
  mentions_.push_back({thing, std::move(name)});
  return {MarkedText::mark};
}

std::string Describer::name(Word thing) {
  if (is_numbered_apart(state_, thing))
    return style_.marks ? mention(thing, labels_so_far(state_, thing)) : label_of(state_, thing, viewer_);
  const bool is_open =
      state_.world.exists(thing) && !state_.program->kinds[state_.world.kind_of(thing)].hidden;
  if (is_open || !style_.marks) return own_name(thing);
  const std::size_t before = mentions_.size();
  std::string own = own_name(thing);
  // A name that is made of other such names keeps their marks, and is followed by an empty one of its own.
  return mentions_.size() == before ? mention(thing, Wording(std::move(own))) : own + mention(thing);
}

std::string Describer::own_name(Word thing) {
  World& world = state_.world;
  const Program& program = *state_.program;
  const Thing* data = program.data_of(thing);
  if (!world.exists(thing)) return data != nullptr ? data->shown : "something now gone";
  if (const Word given = world.at(thing, header_name); given != none) return std::string(state_.text(given));
  if (data != nullptr) {
    const bool by_player = program.seating.named_by_player && program.is_a(data->kind, program.seating.kind);
    const std::string player = by_player ? state_.seats[state_.side_of(thing)].player : "";
    return player.empty() ? data->shown : player;
  }
  const Kind& kind = program.kinds[world.kind_of(thing)];
  if (kind.named != absent) return text(evaluate(state_, kind.named, {&thing, 1}));
  if (kind.role == Kind::Role::effect)
    return fmt::format("{} on {}", name_in_words(kind.name), name(world.at(thing, effect_subject)));
  if (kind.role == Kind::Role::link) {
    const std::string from = name(world.at(thing, link_from));
    const std::string to = name(world.at(thing, link_to));
    return program.relations[kind.relation()].directed
               ? fmt::format("{} from {} to {}", spaced(kind.name), from, to)
               : fmt::format("{} between {} and {}", spaced(kind.name), from, to);
  }
  return spaced(kind.name);
}

/// A thing that is gone, as the umpire knew it, and as each side that sighted it did.
std::string Describer::remembered(Word thing, const Sighting& sighting) {
  const std::string& name = sighting.umpires_name.empty() ? sighting.name : sighting.umpires_name;
  if (!style_.marks) return name;
  Wording names(sighting.name);
  names.set(the_umpire, name);
  for (const SideId side : state_.sides()) {
    if (const Sighting* own = any_sighting(state_, thing, side)) names.set(side, own->name);
  }
  return mention(thing, std::move(names));
}

std::string Describer::thing(Word word, const Type* type) {
  const bool unseen = is_unseen(state_, word, type, viewer_);
  if (unseen || !state_.world.exists(word)) {
    if (const Sighting* sighting = any_sighting(state_, word, viewer_))
      return viewer_ == the_umpire ? remembered(word, *sighting) : sighting->name;
  }
  return unseen && !style_.names_unseen ? "something unseen" : name(word);
}

std::string Describer::text(Word word) {
  const auto marked = state_.marked_texts.find(word);
  if (marked == state_.marked_texts.end()) return std::string(state_.text(word));
  if (!style_.marks) return words_for(state_, MarkedText(marked->second), viewer_);
  mentions_.insert(mentions_.end(), marked->second.mentions.begin(), marked->second.mentions.end());
  return marked->second.text;
}

std::optional<std::string> singular_of(State& state, Word value, const Type* type, bool is_for_a_sheet) {
  if (!type->is(Tag::thing) || value == none || !state.world.exists(value) ||
      state.options.format1_until != absent)
    return std::nullopt;
  const Kind& kind = state.program->kinds[state.world.kind_of(value)];
  for (const FieldId index : kind.fields) {
    const Field& field = state.program->fields[index];
    if (field.name != "singular" || !field.type->is(Tag::text) || kind.hidden ||
        field.secrecy.rule != Secrecy::Rule::open)
      continue;
    const Word word = state.world.at(value, field.offset);
    std::string one(word == none ? "" : state.text(word));
    const auto is_known_so = [&](const Thing& thing) {
      return thing.handle == value && std::ranges::count(thing.aliases, one) > 0;
    };
    if (!one.empty() && (!is_for_a_sheet || std::ranges::any_of(state.program->things, is_known_so)))
      return one;
  }
  return std::nullopt;
}

std::string Describer::collection(Word word, const Type* type) {
  const std::vector<Word> items = state_.world.arena.copy(word);
  std::vector<std::string> parts;
  std::size_t length = 0;
  for (std::size_t i = 0; i < items.size(); i += type->is(Tag::bag) || type->is(Tag::map) ? 2 : 1) {
    const Type* item_type = type_of_item(*state_.program, type, i);
    if (!type->is(Tag::record) && !style_.names_unseen && !is_known(state_, items[i], item_type, viewer_))
      continue;
    std::string item = value(items[i], item_type);
    if (type->is(Tag::bag)) {
      const bool is_one = items[i + 1] == 1;
      item = fmt::format(
          "{} {}", items[i + 1],
          is_one ? singular_of(state_, items[i], item_type, style_.names_unseen).value_or(item) : item);
    } else if (type->is(Tag::map)) {
      item = fmt::format("{}: {}", item, value(items[i + 1], type->item));
    } else if (type->is(Tag::record)) {
      item = fmt::format("{} {}", spaced(state_.program->records[type->index].fields[i].name), item);
    }
    length += item.size() + 2;
    if (length > limits::items) throw RuleError("this is too long to be written out");
    parts.push_back(std::move(item));
  }
  if (!type->is(Tag::record) && !type->is(Tag::map)) return series_or_none(parts);
  const std::string entries = parts.empty() ? "none" : join(parts, ", ");
  return type->is(Tag::record) ? "(" + entries + ")" : entries;
}

std::string Describer::value(Word word, const Type* type) {
  if (word == none) return "none";
  switch (type->tag) {
    case Tag::integer: return std::to_string(word);
    case Tag::boolean: return word != 0 ? "yes" : "no";
    case Tag::text: return text(word);
    case Tag::dice: return dice_text(unpack(word));
    case Tag::decimal: return decimal_text(word);
    case Tag::date: return date_text(word);
    case Tag::cost: return describe_cost(state_, word);
    case Tag::enumeration: return state_.program->enumerations[type->index].members[word].shown;
    case Tag::thing: return thing(word, type);
    case Tag::record:
    case Tag::list:
    case Tag::bag:
    case Tag::map: return collection(word, type);
    default: return "nothing";
  }
}

}  // namespace muster
