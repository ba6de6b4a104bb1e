#include "engine/describe.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/machine/machine.hpp"
#include "engine/secrecy.hpp"
#include "program/limits.hpp"
#include "program/names.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

std::string listed(const std::vector<std::string>& items, bool with_and = true) {
  std::string text = with_and ? in_a_series(items) : join(items, ", ");
  return items.empty() ? "none" : text;
}

std::string describe_dice(Dice dice) {
  std::string text = fmt::format("{}d{}", dice.count == 1 ? "" : std::to_string(dice.count), dice.sides);
  if (dice.factor != 1) text += fmt::format("*{}", dice.factor);
  return dice.bonus == 0 ? text : fmt::format("{}{:+}", text, dice.bonus);
}

std::string describe_cost(const State& state, Word cost) {
  const auto amounts = state.world.arena.items(cost);
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < amounts.size(); ++i) {
    if (amounts[i] != 0)
      parts.push_back(fmt::format("{} {}", amounts[i], spaced(state.program->resources[i].name)));
  }
  return parts.empty() ? "nothing" : listed(parts);
}

bool is_unseen(State& state, Word value, const Type* type, Viewer viewer) {
  return viewer != the_umpire && type->is(Tag::thing) && state.world.exists(value) &&
         !includes(audience_of(state, value), viewer);
}

std::string describe_thing(State& state, Word thing, const Type* type, Viewer viewer) {
  const bool unseen = is_unseen(state, thing, type, viewer);
  if (unseen || !state.world.exists(thing)) {
    if (const Sighting* sighting = any_sighting(state, thing, viewer)) return sighting->name;
  }
  return unseen ? "something unseen" : name_of(state, thing);
}

std::string describe_collection(State& state, Word value, const Type* type, Viewer viewer) {
  const std::vector<Word> items = state.world.arena.copy(value);
  std::vector<std::string> parts;
  std::size_t length = 0;
  for (std::size_t i = 0; i < items.size(); i += type->is(Tag::bag) || type->is(Tag::map) ? 2 : 1) {
    const Type* item_type = type_of_item(*state.program, type, i);
    if (!type->is(Tag::record) && is_unseen(state, items[i], item_type, viewer)) continue;
    std::string item = describe(state, items[i], item_type, viewer);
    if (type->is(Tag::bag)) {
      item = fmt::format("{} {}", items[i + 1], item);
    } else if (type->is(Tag::map)) {
      item = fmt::format("{}: {}", item, describe(state, items[i + 1], type->item, viewer));
    } else if (type->is(Tag::record)) {
      item = fmt::format("{} {}", spaced(state.program->records[type->index].fields[i].name), item);
    }
    length += item.size() + 2;
    if (length > limits::items) throw RuleError("this is too long to be written out");
    parts.push_back(std::move(item));
  }
  if (type->is(Tag::record)) return "(" + listed(parts, false) + ")";
  return listed(parts, !type->is(Tag::map));
}

/// Writes a form's values in the words of a pattern.
class FormWriter {
 public:
  FormWriter(State& state, const Form& form, std::span<const Word> context, std::span<const Word> values)
      : state_(state), form_(form), arguments_(context.begin(), context.end()) {
    arguments_.insert(arguments_.end(), values.begin(), values.end());
  }

  std::string write() {
    if (form_.patterns.empty()) return labelled();
    // The first pattern that leaves out the fewest values that were given.
    const Pattern* best = &form_.patterns.front();
    for (const Pattern& pattern : form_.patterns) {
      if (fitness(pattern) > fitness(*best)) best = &pattern;
    }
    write(*best);
    return text_;
  }

 private:
  [[nodiscard]] std::span<const Word> before(int parameter) const {
    return std::span(arguments_).first(form_.context.size() + parameter);
  }
  [[nodiscard]] Word value_of(int parameter) const { return arguments_[form_.context.size() + parameter]; }
  [[nodiscard]] bool all_exist(int parameter) const {
    for (int i = 0; i < parameter; ++i) {
      const bool is_thing = form_.parameters[i].type->is(Tag::thing) && value_of(i) != none;
      if (is_thing && !state_.world.exists(value_of(i))) return false;
    }
    return true;
  }

  bool is_given(int index) {
    const Parameter& parameter = form_.parameters[index];
    if (parameter.fallback == absent || !all_exist(index)) return true;
    return !same_value(state_, value_of(index), evaluate(state_, parameter.fallback, before(index)),
                       parameter.type);
  }

  int count_given(const Pattern& pattern) {
    int count = 0;
    for (const PatternPart& part : pattern) {
      count +=
          part.parameter != absent ? static_cast<int>(is_given(part.parameter)) : count_given(part.parts);
    }
    return count;
  }

  /// A pattern that would have to say "none" is the last resort.
  int fitness(const Pattern& pattern) {
    const bool says_none = std::any_of(pattern.begin(), pattern.end(), [&](const PatternPart& part) {
      return part.kind == PatternPart::Kind::slot && value_of(part.parameter) == none;
    });
    return says_none ? -1 : count_given(pattern);
  }

  std::string slot(int index) {
    const Parameter& parameter = form_.parameters[index];
    if (parameter.describe == absent || value_of(index) == none || !all_exist(index)) {
      return describe(state_, value_of(index), parameter.type, the_umpire);
    }
    std::vector<std::pair<std::string, int>> counts;
    std::vector<Word> arguments(before(index).begin(), before(index).end());
    arguments.push_back(none);
    for (const Word item : state_.world.arena.copy(value_of(index))) {
      if (parameter.type->item->is(Tag::thing) && !state_.world.exists(item)) continue;
      arguments.back() = item;
      const std::string name = describe(state_, evaluate(state_, parameter.describe, arguments),
                                        state_.program->functions[parameter.describe].result, the_umpire);
      auto same =
          std::find_if(counts.begin(), counts.end(), [&](const auto& count) { return count.first == name; });
      if (same == counts.end()) same = counts.emplace(same, name, 0);
      ++same->second;
    }
    std::vector<std::string> parts;
    parts.reserve(counts.size());
    for (const auto& [name, count] : counts) parts.push_back(fmt::format("{} {}", count, name));
    return listed(parts);
  }

  void add(const std::string& words, bool is_punctuation = false) {
    if (!text_.empty() && !is_punctuation) text_ += ' ';
    text_ += words;
  }

  void write(const Pattern& pattern) {
    for (const PatternPart& part : pattern) {
      if (part.kind == PatternPart::Kind::slot) {
        add(slot(part.parameter));
      } else if (part.kind == PatternPart::Kind::optional) {
        if (count_given(part.parts) > 0) write(part.parts);
      } else if (part.kind == PatternPart::Kind::words || value_of(part.parameter) == 1) {
        add(part.words.front(), part.words.front().find_first_of(",;:.") == 0);
      }
    }
  }

  std::string labelled() {
    if (form_.parameters.size() == 1) return slot(0);
    for (int i = 0; i < static_cast<int>(form_.parameters.size()); ++i) {
      if (!is_given(i) && i > 0) continue;
      text_ += fmt::format("{}{} {}", text_.empty() ? "" : "; ", spaced(form_.parameters[i].name), slot(i));
    }
    return text_;
  }

  State& state_;
  const Form& form_;
  std::vector<Word> arguments_;
  std::string text_;
};

}  // namespace

std::string name_of(State& state, Word thing) {
  World& world = state.world;
  const Program& program = *state.program;
  const auto index = static_cast<std::size_t>(serial_of(thing) - 1);
  const bool from_data = index < program.things.size();
  if (!world.exists(thing)) return from_data ? program.things[index].shown : "something now gone";
  if (const Word name = world.at(thing, header_name); name != none) return std::string(state.text(name));
  if (from_data) {
    const bool by_player =
        program.seating.named_by_player && program.is_a(world.kind_of(thing), program.seating.kind);
    const std::string player = by_player ? state.seats[state.side_of(thing)].player : "";
    return player.empty() ? program.things[index].shown : player;
  }
  const Kind& kind = program.kinds[world.kind_of(thing)];
  if (kind.named != absent) return std::string(state.text(evaluate(state, kind.named, {&thing, 1})));
  if (kind.role == Kind::Role::effect) {
    return fmt::format("{} on {}", name_in_words(kind.name), name_of(state, world.at(thing, effect_subject)));
  }
  if (kind.role == Kind::Role::link) {
    const std::string from = name_of(state, world.at(thing, link_from));
    const std::string to = name_of(state, world.at(thing, link_to));
    return program.relations[kind.source].directed
               ? fmt::format("{} from {} to {}", spaced(kind.name), from, to)
               : fmt::format("{} between {} and {}", spaced(kind.name), from, to);
  }
  return spaced(kind.name);
}

std::string describe(State& state, Word value, const Type* type, Viewer viewer) {
  if (value == none) return "none";
  switch (type->tag) {
    case Tag::integer: return std::to_string(value);
    case Tag::boolean: return value != 0 ? "yes" : "no";
    case Tag::text: return std::string(state.text(value));
    case Tag::dice: return describe_dice(unpack(value));
    case Tag::cost: return describe_cost(state, value);
    case Tag::enumeration: return state.program->enumerations[type->index].members[value].shown;
    case Tag::thing: return describe_thing(state, value, type, viewer);
    case Tag::record:
    case Tag::list:
    case Tag::bag:
    case Tag::map: return describe_collection(state, value, type, viewer);
    default: return "nothing";
  }
}

std::string describe_form(State& state, const Form& form, std::span<const Word> context,
                          std::span<const Word> values) {
  return FormWriter(state, form, context, values).write();
}

std::string date_of(State& state) {
  return state.clock.turn == 0 ? "Setup" : std::string(state.text(evaluate(state, state.program->date)));
}

bool same_value(const State& state, Word a, Word b, const Type* type) {
  if (a == b) return true;
  if (type == nullptr || !type->is_boxed() || a == none || b == none) return false;
  if (type->is(Tag::text)) return state.text(a) == state.text(b);
  const auto left = state.world.arena.items(a);
  const auto right = state.world.arena.items(b);
  if (left.size() != right.size()) return false;
  for (std::size_t i = 0; i < left.size(); ++i) {
    if (!same_value(state, left[i], right[i], type_of_item(*state.program, type, i))) return false;
  }
  return true;
}

}  // namespace muster
