#include "engine/choices.hpp"

#include <algorithm>
#include <numeric>

#include "engine/machine/machine.hpp"
#include "engine/secrecy.hpp"
#include "program/decimal.hpp"

namespace muster {
namespace {

std::optional<std::vector<Word>> all_of_type(State& state, const Type* type, Viewer viewer) {
  if (type->is(Tag::thing)) return visible_things(state, type->kind(), viewer);
  if (type->is(Tag::boolean)) return std::vector<Word>{0, 1};
  if (!type->is(Tag::enumeration)) return std::nullopt;
  std::vector<Word> members(state.program->enumerations[type->index].members.size());
  std::iota(members.begin(), members.end(), 0);
  return members;
}

/// Makes up values. Small numbers and short lists come most often, since those are most often legal.
class Chooser {
 public:
  Chooser(State& state, Viewer viewer, Generator& generator)
      : state_(state), viewer_(viewer), generator_(generator) {}

  std::optional<Word> choose(const Parameter& parameter, std::span<const Word> earlier) {
    if (parameter.fallback != absent && generator_.below(2) == 0)
      return evaluate(state_, parameter.fallback, earlier);
    if (parameter.type->optional && generator_.below(4) == 0) return none;
    if (parameter.bounds != absent) {
      const auto [low, high] = bounds_of(state_, parameter, earlier, viewer_);
      return number(low, high);
    }
    return value(parameter.type, candidates(state_, parameter, earlier, viewer_));
  }

 private:
  static constexpr Word usual_span = 100;

  Arena& arena() { return state_.world.arena; }

  /// 0 to most, leaning low.
  Word few(Word most) { return generator_.below(generator_.below(most + 1) + 1); }

  std::optional<Word> number(Word low, Word high) {
    if (low == Type{}.low) low = std::min<Word>(0, high);
    if (low > high) return std::nullopt;
    const auto span = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
    return low + (span > usual_span ? few(usual_span) : generator_.below(static_cast<Word>(span) + 1));
  }

  Word collection(const Type* type, std::optional<std::vector<Word>> pool) {
    std::vector<Word> items;
    if (pool) {
      items = std::move(*pool);
      generator_.shuffle(items);
      const auto size = static_cast<Word>(items.size());
      items.resize(generator_.below(2) == 0 ? generator_.below(size + 1) : std::min(size, 1 + few(3)));
    } else {
      for (Word count = few(3); count > 0; --count) {
        if (const std::optional<Word> item = value(type->item)) items.push_back(*item);
      }
    }
    return type->is(Tag::list) ? arena().add(items) : make_bag(arena(), std::move(items));
  }

  std::optional<Word> record(const Type* type) {
    const bool is_cost = type->is(Tag::cost);
    std::vector<Word> fields(is_cost ? state_.program->resources.size()
                                     : state_.program->records[type->index].fields.size());
    for (std::size_t i = 0; i < fields.size(); ++i) {
      const std::optional<Word> field =
          is_cost ? few(usual_span) : value(type_of_item(*state_.program, type, i));
      if (!field) return std::nullopt;
      fields[i] = *field;
    }
    return arena().add(fields);
  }

  std::optional<Word> value(const Type* type) {
    if (type->optional && generator_.below(2) == 0) return none;
    if (type->item != nullptr && type->item->is_boxed()) return empty;
    return value(type, all_of_type(state_, type->item != nullptr ? type->item : type, viewer_));
  }

  std::optional<Word> value(const Type* type, std::optional<std::vector<Word>> pool) {
    if (type->is(Tag::list) || type->is(Tag::bag)) return collection(type, std::move(pool));
    if (type->is(Tag::map)) return empty;
    if (pool && pool->empty()) return type->optional ? std::optional(none) : std::nullopt;
    if (pool) return (*pool)[generator_.below(static_cast<Word>(pool->size()))];
    switch (type->tag) {
      case Tag::integer: return number(type->low, type->high);
      case Tag::text:
        return arena().add_text("Name " + std::to_string(generator_.below(usual_span * usual_span)));
      case Tag::dice: return pack({.count = 1 + few(2), .sides = 2 + few(usual_span)});
      case Tag::decimal: return few(usual_span) * decimal_one / 2;
      case Tag::date: return state_.real_date() + few(usual_span);
      case Tag::cost:
      case Tag::record: return record(type);
      default: return std::nullopt;
    }
  }

  State& state_;
  Viewer viewer_;
  Generator& generator_;
};

bool complete_once(Chooser& chooser, const Form& form, std::vector<Word>& arguments) {
  try {
    for (std::size_t i = arguments.size() - form.context.size(); i < form.parameters.size(); ++i) {
      const std::optional<Word> value = chooser.choose(form.parameters[i], arguments);
      if (!value) return false;
      arguments.push_back(*value);
    }
    return true;
  } catch (const Unseen&) {
    return false;
  }
}

}  // namespace

std::optional<std::vector<Word>> candidates(State& state, const Parameter& parameter,
                                            std::span<const Word> earlier, Viewer viewer) {
  if (parameter.domain == absent) {
    return all_of_type(state, parameter.type->item != nullptr ? parameter.type->item : parameter.type,
                       viewer);
  }
  try {
    std::vector<Word> domain = state.world.arena.copy(evaluate_as(state, parameter.domain, earlier, viewer));
    if (!state.program->functions[parameter.domain].result->is(Tag::bag)) return domain;
    constexpr Word max_of_one_item = 1000;
    std::vector<Word> items;
    for (std::size_t i = 0; i < domain.size(); i += 2) {
      items.insert(items.end(), std::min(domain[i + 1], max_of_one_item), domain[i]);
    }
    return items;
  } catch (const Unseen&) {
    return std::nullopt;
  }
}

std::pair<Word, Word> bounds_of(State& state, const Parameter& parameter, std::span<const Word> earlier,
                                Viewer viewer) {
  const Type* type = parameter.type->item != nullptr ? parameter.type->item : parameter.type;
  if (parameter.bounds == absent) return {type->low, type->high};
  const std::vector<Word> bounds =
      state.world.arena.copy(evaluate_as(state, parameter.bounds, earlier, viewer));
  return {std::max(type->low, bounds[0]), std::min(type->high, bounds[1])};
}

std::optional<Refusal> objection(State& state, const Form& form, std::span<const Word> arguments,
                                 Viewer viewer) {
  state.refusal = {};
  try {
    if (evaluate_as(state, form.check, arguments, viewer) == 0) return state.refusal;
  } catch (const Unseen&) {
    return std::nullopt;
  }
  return std::nullopt;
}

std::optional<Word> value_at_random(State& state, const Parameter& parameter, std::span<const Word> earlier,
                                    Viewer viewer, Generator& generator) {
  return Chooser(state, viewer, generator).choose(parameter, earlier);
}

Word make_bag(Arena& arena, std::vector<Word> items) {
  std::sort(items.begin(), items.end());
  std::vector<Word> entries;
  for (const Word item : items) {
    if (entries.empty() || entries[entries.size() - 2] != item) entries.insert(entries.end(), {item, 0});
    ++entries.back();
  }
  return arena.add(entries);
}

bool choose_at_random(State& state, const Form& form, std::vector<Word>& arguments, Viewer viewer,
                      Generator& generator) {
  constexpr int tries = 12;
  const std::size_t given = arguments.size();
  Chooser chooser(state, viewer, generator);
  for (int attempt = 0; attempt < tries; ++attempt) {
    if (complete_once(chooser, form, arguments) && !objection(state, form, arguments, viewer)) return true;
    const bool nothing_to_choose =
        arguments.size() == given && given == form.context.size() + form.parameters.size();
    arguments.resize(given);
    if (nothing_to_choose) break;
  }
  return false;
}

}  // namespace muster
