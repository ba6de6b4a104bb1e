#include "publish/report/samples.hpp"

#include "engine/choices.hpp"
#include "engine/error.hpp"
#include "engine/machine/machine.hpp"
#include "engine/words/form_words.hpp"
#include "publish/document/words.hpp"
#include "publish/view/world_tables.hpp"

namespace muster {
namespace {

/// What a person would sooner write than `value`, the likeliest first.
std::vector<Word> plainer_values(State& state, const Parameter& parameter, std::span<const Word> earlier,
                                 Word value) {
  constexpr std::size_t few = 2;
  Arena& arena = state.world.arena;
  std::vector<Word> values;
  if (parameter.fallback != absent) values.push_back(evaluate(state, parameter.fallback, earlier));
  if (parameter.type->optional) values.push_back(none);
  if (value == none) return values;
  const Type* type = parameter.type;
  if (type->is(Tag::integer)) {
    for (const Word round : {Word{10}, value - value % 10, Word{2}, value - value % 5, Word{1}}) {
      if (round > 0 && round >= type->low && round <= type->high) values.push_back(round);
    }
  } else if (type->is(Tag::text)) {
    const bool is_name = parameter.new_kind != absent;
    values.push_back(arena.add_text(
        is_name ? "Second " + heading_for(state.program->kinds[parameter.new_kind].name) : "your own words"));
    if (is_name)
      values.push_back(arena.add_text("New " + heading_for(state.program->kinds[parameter.new_kind].name)));
  } else if (type->is(Tag::list) || type->is(Tag::bag)) {
    std::vector<Word> items = arena.copy(value);
    items.resize(std::min(items.size(), type->is(Tag::bag) ? 2 * few : few));
    values.push_back(arena.add(items));
  }
  return values;
}

void make_plain(State& state, const Form& form, std::size_t given, std::vector<Word>& arguments,
                SideId side) {
  for (std::size_t i = given; i < arguments.size(); ++i) {
    const Word drawn = arguments[i];
    const Parameter& parameter = form.parameters[i - form.context.size()];
    for (const Word value : plainer_values(state, parameter, std::span(arguments).first(i), drawn)) {
      arguments[i] = value;
      if (!objection(state, form, arguments, side)) break;
      arguments[i] = drawn;
    }
  }
}

}  // namespace

std::optional<std::string> sample_of(State& state, const Form& form, const std::vector<Word>& given,
                                     SideId side) try {
  constexpr int attempts = 12;
  Generator generator{mix(static_cast<std::uint64_t>(state.clock.turn), form.name)};
  State trial = state;
  for (int attempt = 0; attempt < attempts; ++attempt) {
    std::vector<Word> arguments = given;
    if (!choose_at_random(trial, form, arguments, side, generator)) continue;
    make_plain(trial, form, given.size(), arguments, side);
    const std::span<const Word> all(arguments);
    std::string line = on_one_line(
        describe_form(trial, form, all.first(form.context.size()), all.subspan(form.context.size()), side));
    // An empty list is legal more often than it is meant.
    if (!mentions(line, "none") || attempt == attempts - 1) return line;
  }
  return std::nullopt;
} catch (const RuleError&) {
  // Rules may fail on a made-up order.
  return std::nullopt;
}

}  // namespace muster
