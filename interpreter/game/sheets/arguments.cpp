#include "game/sheets/arguments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "engine/choices.hpp"
#include "engine/values.hpp"
#include "engine/words/describe.hpp"
#include "game/sheets/usage.hpp"
#include "game/sheets/values/splits.hpp"

namespace muster::sheets {
namespace {

using Earlier = std::optional<std::vector<Word>>;

Parsed left_out(ValueReader& reader, const Form& form, int index, const Earlier& earlier) {
  const Parameter& parameter = form.parameters[index];
  if (parameter.fallback != absent) {
    const std::optional<Word> value = earlier ? reader.call(parameter.fallback, *earlier) : std::nullopt;
    if (value || reader.moment() == Moment::ahead)
      return {.value = value.value_or(none), .known = value.has_value()};
  } else if (parameter.type->optional) {
    return {};
  } else if (reader.moment() == Moment::ahead && !is_written(form, index)) {
    return {.known = false};
  }
  return Parsed::failure(fmt::format("{} is missing: it is {}", cited(spaced(parameter.name)),
                                     expected_of(*reader.state().program, parameter.type)));
}

/// "all" for a list that the rules give no choices for: each that they would allow by itself. That can be
/// tried only for a form's last parameter.
Parsed all_that_are_legal(ValueReader& reader, const Form& form, const Parameter& parameter,
                          const Earlier& earlier) {
  const Type* item = parameter.type->is(Tag::list) ? parameter.type->item : unknown_type;
  if (&parameter != &form.parameters.back() || (!item->is(Tag::thing) && !item->is(Tag::enumeration)))
    return {.doubt = "\"all\" will not be understood here; name each one", .known = false};
  if (!earlier) return {.known = false};
  State& state = reader.state();
  std::vector<Word> legal =
      candidates(state, parameter, *earlier, reader.viewer()).value_or(std::vector<Word>());
  std::erase_if(legal, [&](Word each) {
    return !objection_to(reader, form, *earlier, std::vector{state.world.arena.add(std::span(&each, 1))})
                .empty();
  });
  return {.value = state.world.arena.add(legal)};
}

Parsed read_slot(ValueReader& reader, const Form& form, const Parameter& parameter, Phrase slot,
                 const Earlier& earlier) {
  const bool is_open_list =
      (parameter.type->is(Tag::list) || parameter.type->is(Tag::bag)) && parameter.domain == absent;
  Parsed parsed = reader.read(slot, parameter, earlier);
  if (!is_open_list || !is_one_of(slot, {"all"}) || (parsed.known && !parsed.failed())) return parsed;
  Parsed all = all_that_are_legal(reader, form, parameter, earlier);
  return all.known || !parsed.failed() ? all : parsed;
}

ParsedArguments read_split(ValueReader& reader, const Form& form, const Given& given, const Split& split) {
  reader.effort().spend(Effort::of_a_value);
  ParsedArguments result;
  result.fits = true;
  result.literals = split.literals;
  Earlier earlier = given.context;
  result.known = earlier.has_value();
  for (std::size_t i = 0; i < form.parameters.size(); ++i) {
    const Parameter& parameter = form.parameters[i];
    const std::optional<Phrase>& slot = split.slots[i];
    Word value = none;
    if (i < given.supplied.size()) {
      value = given.supplied[i];
    } else if (split.flags[i]) {
      value = *split.flags[i] ? 1 : 0;
    } else {
      value = result.absorb(slot ? read_slot(reader, form, parameter, *slot, earlier)
                                 : left_out(reader, form, static_cast<int>(i), earlier));
    }
    if (result.failed()) break;
    if (slot) {
      const bool is_text = parameter.type->is(Tag::text) && parameter.domain == absent;
      result.has_text = result.has_text || (is_text && unwrapped(*slot).size() == slot->size());
      result.progress += is_text ? 0 : 1;
      if (is_text && (result.last_text.empty() || slot->data() > result.last_text.data()))
        result.last_text = *slot;
    }
    if (slot && parameter.new_kind != absent) {
      result.new_names.push_back({parameter.new_kind, std::string(written(unwrapped(*slot)))});
    }
    result.values.push_back(value);
    if (!result.known) earlier.reset();
    if (earlier) earlier->push_back(value);
  }
  return result;
}

bool same_arguments(const State& state, const Form& form, const ParsedArguments& a,
                    const ParsedArguments& b) {
  if (!a.known || !b.known) return true;
  for (std::size_t i = 0; i < form.parameters.size(); ++i) {
    if (!same_value(state, a.values[i], b.values[i], form.parameters[i].type)) return false;
  }
  return true;
}

ParsedArguments read_labelled(ValueReader& reader, const Form& form, const Given& given, Phrase line) {
  std::vector<std::string> labels;
  for (const Parameter& parameter : form.parameters) labels.push_back(parameter.name);
  const Labelled parts =
      is_one_of(line, {"none", "nothing"}) ? split_by_labels({}, labels) : split_by_labels(line, labels);
  Split split{parts.values, std::vector<std::optional<bool>>(labels.size())};
  ParsedArguments refused;
  refused.error = parts.error;
  for (std::size_t i = 0; i < labels.size() && !refused.failed(); ++i) {
    if (!split.slots[i] || !split.slots[i]->empty()) continue;
    if (form.parameters[i].type->is(Tag::boolean)) {
      split.flags[i] = true;
    } else {
      refused.error = fmt::format("{} needs {} after it", cited(spaced(labels[i])),
                                  expected_of(*reader.state().program, form.parameters[i].type));
    }
  }
  if (refused.failed()) return refused;
  ParsedArguments read = read_split(reader, form, given, split);
  read.by_labels = true;
  return read;
}

}  // namespace

Given given_to(const ValueReader& reader, std::span<const Offer> open, OrderId order) {
  Given given{std::vector{reader.state().side_thing(reader.viewer())}, {}};
  if (const auto offer = std::ranges::find(open, order, &Offer::order); offer != open.end())
    given.supplied = offer->supplied;
  return given;
}

Preference prefer(const ParsedArguments& first, const ParsedArguments& second) {
  // Free text must not swallow the words of a fuller reading that has a mistake in it.
  const auto beats = [](const ParsedArguments& a, const ParsedArguments& b) {
    if (a.fits != b.fits) return a.fits;
    if (a.failed() && !b.failed()) return b.has_text && a.literals > b.literals;
    if (!a.failed() && b.failed()) return !a.has_text || a.literals >= b.literals;
    if (a.failed()) return std::tie(a.literals, a.progress) > std::tie(b.literals, b.progress);
    return std::tie(a.literals, b.likeness) > std::tie(b.literals, a.likeness);
  };
  if (beats(first, second)) return Preference::first;
  return beats(second, first) ? Preference::second : Preference::neither;
}

ParsedArguments read_by_patterns(ValueReader& reader, const Form& form, const Given& given, Phrase line) {
  ParsedArguments best;
  std::optional<ParsedArguments> rival;
  for (const Pattern& pattern : form.patterns) {
    for (const Split& split : split_by_pattern(line, form, pattern, reader.effort())) {
      ParsedArguments reading = read_split(reader, form, given, split);
      const Preference preference = prefer(best, reading);
      if (preference == Preference::second) {
        best = std::move(reading);
        rival.reset();
      } else if (preference == Preference::neither && !best.failed() &&
                 !same_arguments(reader.state(), form, best, reading)) {
        rival = std::move(reading);
      }
    }
  }
  if (!best.fits) best.error = "it is not worded as the rules expect";
  if (rival && !best.failed())
    best.error = "this can be read in two ways; put its names in \"quotation marks\"";
  return best;
}

ParsedArguments read_answer(ValueReader& reader, const Form& form, const Given& given, Phrase line) {
  std::vector<ParsedArguments> readings;
  if (!form.patterns.empty()) readings.push_back(read_by_patterns(reader, form, given, line));
  if (form.parameters.size() == 1)
    readings.push_back(read_split(reader, form, given, {{line}, {std::nullopt}}));
  readings.push_back(read_labelled(reader, form, given, line));

  // A line with the shape of a pattern, or a label, is judged as that.
  if (readings.front().fits && readings.front().literals > 0 && !readings.front().failed())
    return readings.front();
  for (const ParsedArguments& reading : readings) {
    if (!reading.failed() && prefer(readings.front(), reading) != Preference::first) return reading;
  }
  for (const ParsedArguments& reading : readings) {
    if (!reading.failed() && !reading.has_text) return reading;
  }
  if (readings.front().literals == 0 && readings.back().fits) return readings.back();
  const bool is_bare = !readings.front().fits && form.parameters.size() == 1;
  return is_bare ? readings[readings.size() - 2] : readings.front();
}

std::string objection_to(ValueReader& reader, const Form& form, std::span<const Word> context,
                         std::span<const Word> values) {
  reader.effort().spend(Effort::of_a_rule);
  std::vector<Word> arguments(context.begin(), context.end());
  arguments.insert(arguments.end(), values.begin(), values.end());
  const std::optional<Refusal> refusal = objection(reader.state(), form, arguments, reader.viewer());
  if (!refusal) return {};
  const std::string reason = words_for(reader.state(), refusal->reason, reader.viewer());
  return refusal->rule.empty() ? reason : fmt::format("{} (rule {})", reason, refusal->rule);
}

std::string expanded(std::string_view line, std::vector<Expansion> expansions) {
  std::ranges::sort(expansions,
                    [](const Expansion& a, const Expansion& b) { return a.first.data() > b.first.data(); });
  std::string text(line);
  for (const auto& [prefix, name] : expansions) {
    const auto begin = static_cast<std::size_t>(prefix.data() - line.data());
    // A prefix may have punctuation, or nothing, between it and its neighbours, which must stay apart.
    const auto gap_from = [&](std::size_t at) {
      constexpr std::string_view separators = " ,;:()[]\"";
      return at < text.size() && separators.find(text[at]) == std::string_view::npos ? " " : "";
    };
    text.replace(begin, prefix.size(), gap_from(begin - 1) + name + gap_from(begin + prefix.size()));
  }
  return text;
}

}  // namespace muster::sheets
