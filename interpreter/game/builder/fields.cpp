#include "game/builder/fields.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "engine/choices.hpp"
#include "engine/machine/machine.hpp"
#include "engine/words/describer.hpp"
#include "game/sheets/arguments.hpp"
#include "game/sheets/values/values.hpp"
#include "program/names.hpp"
#include "support/text.hpp"

namespace muster::builder {
namespace {

/// Of an item whose number the rules do not limit beforehand.
constexpr int most_of_any_item = 99;

std::string text_for(State& state, const Task& task, Word value, const Type* type) {
  return Describer(state, task.speaker, {.names_unseen = true}).value(value, type);
}

std::string flag_words(const Pattern& pattern, int parameter) {
  for (const PatternPart& part : pattern) {
    if (part.kind == PatternPart::Kind::flag && part.parameter == parameter) return part.words.front();
    if (std::string inner = flag_words(part.parts, parameter); !inner.empty()) return inner;
  }
  return {};
}

Filled unread(std::string problem) { return {.problem = std::move(problem)}; }

Filled read_written(State& state, const Task& task, const std::string& text, const Type* type) {
  if (text.size() > sheets::max_line_bytes / 2) return unread("that is too long");
  const std::string line = sheets::plain_line(text);
  const std::vector<sheets::Token> tokens = sheets::tokens_of(line);
  if (tokens.empty()) return unread("this is empty");
  sheets::Effort effort;
  sheets::ValueReader reader(state, task.speaker, sheets::Moment::ahead, effort);
  const sheets::Parsed parsed = reader.read(tokens, type);
  if (parsed.failed()) return unread(parsed.why());
  return {parsed.known ? std::optional(parsed.value) : std::nullopt, line, line};
}

/// Those that a sheet must tell apart become an option each: "Guard (1)", "Guard (2)".
void number_namesakes(State& state, const Task& task, const Type* type, std::vector<Option>& options) {
  std::vector<Option> apart;
  for (Option& option : options) {
    if (option.values.size() == 1 || read_written(state, task, option.text, type).value) {
      apart.push_back(std::move(option));
      continue;
    }
    for (std::size_t i = 0; i < option.values.size(); ++i) {
      const Word thing = option.values[i];
      apart.push_back(
          {.text = fmt::format("{} ({})", option.text, i + 1), .values = {thing}, .thing = thing});
    }
  }
  options = std::move(apart);
}

/// Namesakes, and items that are described alike, are one option where any of them will do.
std::vector<Option> options_among(State& state, const Task& task, const Parameter& parameter,
                                  const std::vector<Word>& pool, std::vector<Word> earlier) {
  const Type* item = parameter.type->item != nullptr ? parameter.type->item : parameter.type;
  const bool is_described = parameter.describe != absent;
  std::vector<Option> options;
  std::map<std::string, std::size_t> places;
  earlier.push_back(none);
  for (const Word value : pool) {
    earlier.back() = value;
    const std::string text =
        is_described ? text_for(state, task, evaluate_as(state, parameter.describe, earlier, task.speaker),
                                state.program->functions[parameter.describe].result)
                     : text_for(state, task, value, item);
    const auto [place, is_new] = places.try_emplace(text, options.size());
    if (is_new)
      options.push_back({.text = text, .thing = item->is(Tag::thing) && !is_described ? value : none});
    Option& option = options[place->second];
    option.values.push_back(value);
    option.most = static_cast<int>(option.values.size());
  }
  if (parameter.type->is(Tag::thing) && parameter.domain == absent && !is_described)
    number_namesakes(state, task, item, options);
  return options;
}

/// For a domain that cannot be worked out yet: all that its type can name.
std::optional<std::vector<Option>> options_by_type(State& state, const Task& task,
                                                   const Parameter& parameter) {
  const Parameter open{.type = parameter.describe == absent
                                   ? parameter.type
                                   : state.program->functions[parameter.describe].result};
  const std::optional<std::vector<Word>> pool = candidates(state, open, {}, task.speaker);
  if (!pool) return std::nullopt;
  std::vector<Option> options = options_among(state, task, open, *pool, {});
  for (Option& option : options) option.is_certain = parameter.describe == absent;
  if (!task.is_answer)
    std::ranges::move(only_sighted(state, open.type, task.speaker), std::back_inserter(options));
  return options;
}

Filled read_text(State& state, const Parameter& parameter, const std::string& typed) {
  const std::string text = sheets::plain_line(typed);
  const std::size_t longest =
      parameter.new_kind != absent ? sheets::max_name_bytes : sheets::max_line_bytes / 2;
  if (text.size() > longest) return unread(fmt::format("this may be {} letters long at most", longest));
  if (text.find_first_of("\";#") != std::string::npos) return unread("this cannot hold the marks \" ; or #");
  // Bare, its words could be taken for the order's own, or for a second order.
  const std::string quoted = '"' + text + '"';
  return {state.world.arena.add_text(text), quoted, quoted};
}

Filled read_numbers(State& state, const Task& task, const Type* type, const Entry& entry) {
  std::vector<Word> numbers;
  std::vector<std::string> texts;
  for (const std::string& text : entry) {
    Filled number = read_written(state, task, text, type->item);
    if (!number.value) return number;
    numbers.push_back(*number.value);
    texts.push_back(std::to_string(*number.value));
  }
  const std::string text = texts.empty() ? "none" : join(texts, ", ");
  return {collection_of(state, type, numbers), text, text};
}

Filled read_options(State& state, const Field& field, const Entry& entry) {
  const Parameter& parameter = *field.parameter;
  std::vector<std::pair<const Option*, int>> counts;
  std::vector<const Option*> picked;
  for (const std::string& text : entry) {
    const auto option = std::ranges::find(field.options, text, &Option::text);
    if (option == field.options.end()) return unread(sheets::cited(text) + " is not one of the choices");
    auto count = std::ranges::find(counts, &*option, &std::pair<const Option*, int>::first);
    if (count == counts.end()) count = counts.emplace(count, &*option, 0);
    if (++count->second > option->most)
      return unread(fmt::format("there can be {} {} at most", option->most, text));
    picked.push_back(&*option);
  }
  const bool is_counted = parameter.type->is(Tag::bag) || parameter.describe != absent;
  if (is_counted) {
    picked.clear();
    for (const auto& [option, count] : counts) picked.insert(picked.end(), count, option);
  }

  std::vector<Word> items;
  std::map<const Option*, std::size_t> used;
  std::vector<std::string> plain;
  std::vector<std::string> quoted;
  for (const Option* option : picked) {
    items.push_back(option->values[std::min(used[option], option->values.size() - 1)]);
    if (used[option]++ > 0 && is_counted) continue;
    const std::string number = is_counted ? fmt::format("{} ", std::ranges::count(picked, option)) : "";
    plain.push_back(number + option->text);
    quoted.push_back(fmt::format("{}\"{}\"", number, option->text));
  }
  if (picked.empty()) return {empty, "none", "none"};
  Filled filled{.text = join(plain, ", "), .quoted = join(quoted, ", ")};
  if (std::ranges::all_of(picked, &Option::is_certain))
    filled.value =
        parameter.type->item == nullptr ? items.front() : collection_of(state, parameter.type, items);
  return filled;
}

}  // namespace

std::string label_of(const Program& program, const Form& form, const Parameter& parameter) {
  constexpr std::size_t shortest_word = 3;
  for (const Pattern& pattern : form.patterns) {
    std::string words = flag_words(pattern, static_cast<int>(&parameter - form.parameters.data()));
    if (!words.empty()) return words;
  }
  if (parameter.name.size() < shortest_word && parameter.type->is(Tag::thing))
    return lower_case(name_in_words(program.kinds[parameter.type->kind()].name));
  return spaced(parameter.name);
}

std::optional<std::vector<Word>> pool_of(State& state, const Task& task, const Parameter& parameter,
                                         std::span<const Word> earlier) {
  if (parameter.type->is(Tag::map)) return std::nullopt;
  const std::optional<std::vector<Word>> pool = candidates(state, parameter, earlier, task.speaker);
  return pool || !task.is_answer ? pool : candidates(state, parameter, earlier, the_umpire);
}

std::vector<Option> only_sighted(State& state, const Type* type, Viewer speaker) {
  const Type* item = type->item != nullptr ? type->item : type;
  std::vector<Option> options;
  if (!item->is(Tag::thing) || !state.program->kinds[item->kind()].hidden) return options;
  for (const sheets::Nameable& name : sheets::thing_names(state, item->kind(), speaker)) {
    if (!name.certain) options.push_back({.text = name.shown, .values = {none}, .is_certain = false});
  }
  return options;
}

Range range_of(State& state, const Task& task, const Parameter& parameter, const std::vector<Word>* earlier) {
  const Type* type = parameter.type->item != nullptr ? parameter.type->item : parameter.type;
  const auto [low, high] = earlier != nullptr ? bounds_of(state, parameter, *earlier, task.speaker)
                                              : std::pair(type->low, type->high);
  return {low == Type{}.low ? std::nullopt : std::optional(low),
          high == Type{}.high ? std::nullopt : std::optional(high)};
}

Field blank_field(State& state, const Task& task, const Parameter& parameter,
                  const std::vector<Word>* earlier) try {
  const Type* type = parameter.type;
  const auto pool = earlier != nullptr && parameter.domain != absent
                        ? pool_of(state, task, parameter, *earlier)
                        : std::nullopt;
  std::optional<std::vector<Option>> options =
      pool ? options_among(state, task, parameter, *pool, *earlier) : options_by_type(state, task, parameter);
  Field field{.parameter = &parameter};
  if (type->is(Tag::map)) return field;
  if (!options) {
    const bool is_numbers = type->is(Tag::list) && type->item->is(Tag::integer);
    if (type->is(Tag::text)) field.control = Control::text;
    if (!is_numbers && !type->is(Tag::integer)) return field;
    const Range range = range_of(state, task, parameter, earlier);
    return {&parameter, is_numbers ? Control::numbers : Control::number, {}, range.low, range.high};
  }

  field.options = std::move(*options);
  field.control = type->is(Tag::boolean) && !type->optional ? Control::truth : Control::choice;
  if (type->item == nullptr) return field;
  const bool is_unlimited =
      pool ? type->is(Tag::bag) && !state.program->functions[parameter.domain].result->is(Tag::bag)
           : type->is(Tag::bag) || parameter.describe != absent || !type->item->is(Tag::thing);
  for (Option& option : field.options) option.most = is_unlimited ? most_of_any_item : option.most;
  const bool has_repeats =
      std::ranges::any_of(field.options, [](const Option& option) { return option.most > 1; });
  field.control =
      has_repeats || type->is(Tag::bag) || parameter.describe != absent ? Control::counters : Control::ticks;
  return field;
} catch (const RuleError&) {
  // It turns on a secret, or the rules fail on what has been chosen so far.
  if (earlier == nullptr) throw;
  return blank_field(state, task, parameter, nullptr);
}

Word collection_of(State& state, const Type* type, std::vector<Word> items) {
  return type->is(Tag::list) ? state.world.arena.add(items) : make_bag(state.world.arena, std::move(items));
}

Filled read_entry(State& state, const Task& task, const Field& field, const Entry& entry) try {
  const Type* type = field.parameter->type;
  if (field.control == Control::numbers) return read_numbers(state, task, type, entry);
  if (field.control == Control::ticks || field.control == Control::counters)
    return read_options(state, field, entry);
  if (entry.empty() && type->optional) return {none, "none", "none"};
  if (entry.size() != 1) return unread("this takes just one value");
  if (field.control == Control::text) return read_text(state, *field.parameter, entry.front());
  if (field.control == Control::choice || field.control == Control::truth)
    return read_options(state, field, entry);
  return read_written(state, task, entry.front(), type);
} catch (const sheets::TooMuchToRead& excess) {
  return unread(excess.what());
}

Entry entry_for(State& state, const Task& task, const Field& field, Word value) {
  const Type* type = field.parameter->type;
  if (value == none) return {};
  if (const auto option = std::ranges::find(field.options, value, &Option::thing);
      type->is(Tag::thing) && option != field.options.end())
    return {option->text};
  if (type->item == nullptr || field.control == Control::written) return {text_for(state, task, value, type)};
  const std::vector<Word> items = state.world.arena.copy(value);
  Entry entry;
  for (std::size_t i = 0; i < items.size(); i += type->is(Tag::bag) ? 2 : 1) {
    const auto option = std::ranges::find_if(
        field.options, [&](const Option& each) { return std::ranges::count(each.values, items[i]) > 0; });
    entry.insert(entry.end(), type->is(Tag::bag) ? std::clamp<Word>(items[i + 1], 0, max_entry_items) : 1,
                 option != field.options.end() ? option->text : text_for(state, task, items[i], type->item));
  }
  return entry;
}

}  // namespace muster::builder
