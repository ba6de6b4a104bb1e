// The values that are worth trying for one parameter.
#include <fmt/core.h>

#include <algorithm>

#include "engine/choices.hpp"
#include "engine/learning/proposer.hpp"
#include "engine/machine/machine.hpp"

namespace muster::learning {
namespace {

/// A value is always kept if its class passes at least one part in so many as often as the best, and
/// otherwise sometimes. There is more patience with a small pool, which costs little to try.
int patience_with(std::size_t options) { return std::max(8, 2000 / static_cast<int>(options + 1)); }

constexpr std::size_t most_options = 100'000;

int class_of_number(Word number) {
  return std::max(1, static_cast<int>(std::ranges::upper_bound(number_steps, number) - number_steps.begin()));
}

int class_of_range(int distance) { return distance <= 1 ? distance + 1 : distance <= 3 ? 3 : 4; }

}  // namespace

void Proposer::make_pool(std::size_t slot, PieceId origin) {
  Pool& pool = pools_[slot];
  pool.options.clear();
  pool.total = pool.least = pool.most = 0;
  try {
    list_options(slot, origin);
  } catch (const RuleError&) {
    // The side cannot tell what the choices are, or they make no sense after those already drawn.
    if (state_.steps_left < 0) throw;
  }
  state_.spend(std::ssize(pool.options));
  if (pool.options.size() > most_options) pool.options.resize(most_options);
  int best = 1;
  for (Option& option : pool.options) {
    option.value_class += laid_->slots[slot].first_class;
    option.odds = lesson_.policy->rates[option.value_class];
    best = std::max(best, option.odds);
  }
  const int patience = patience_with(pool.options.size());
  const bool has_any_passed = best > 1;
  std::erase_if(pool.options, [&](const Option& option) {
    return has_any_passed && option.odds * patience < best &&
           (option.odds == 0 || generator_.below(best) >= Word{option.odds} * patience);
  });
  for (Option& option : pool.options) pool.total += option.odds = std::max(option.odds, 1);
}

void Proposer::list_options(std::size_t slot, PieceId origin) {
  const Parameter& parameter = parameter_at(slot);
  const Type* type = parameter.type;
  const std::span<const Word> earlier = std::span(arguments_).first(slot);
  std::vector<Option>& options = pools_[slot].options;
  std::optional<std::vector<Word>> listed =
      parameter.bounds == absent ? candidates(state_, parameter, earlier, outlook_.side()) : std::nullopt;
  if (type->is(Tag::integer)) {
    list_numbers(slot, std::move(listed));
  } else if (listed && (type->is(Tag::list) || type->is(Tag::bag))) {
    list_collections(slot, std::move(*listed));
  } else if (listed && !type->is_collection()) {
    for (const Word value : *listed) {
      const bool is_member =
          (type->is(Tag::boolean) || type->is(Tag::enumeration)) && value < most_members_noticed;
      options.push_back({value, type->is(Tag::thing) ? class_of_thing(laid_->slots[slot], value, origin)
                                : is_member          ? 2 + static_cast<int>(value)
                                                     : 1});
    }
  } else if (parameter.new_kind != absent) {
    const std::string& kind = state_.program->kinds[parameter.new_kind].in_words;
    options.push_back(
        {state_.world.arena.add_text(fmt::format("{} {}", kind, 100 + generator_.below(900))), 1});
  } else if (!type->is(Tag::thing) && parameter.fallback == absent) {
    if (const std::optional<Word> value =
            value_at_random(state_, parameter, earlier, outlook_.side(), generator_))
      options.push_back({*value, 1});
  }
  if (parameter.fallback == absent) return;
  const Word usual = evaluate_as(state_, parameter.fallback, earlier, outlook_.side());
  if (std::ranges::count(options, usual, &Option::value) == 0) options.push_back({usual, 0});
}

void Proposer::list_numbers(std::size_t slot, std::optional<std::vector<Word>> listed) {
  const Parameter& parameter = parameter_at(slot);
  if (!listed) {
    auto [low, high] = bounds_of(state_, parameter, std::span(arguments_).first(slot), outlook_.side());
    if (low == Type{}.low) low = std::min<Word>(0, high);
    if (high == Type{}.high) high = std::max(low, number_steps.back());
    if (low > high) return;
    listed = {low};
    for (const Word step : number_steps) {
      if (low < step && step < high) listed->push_back(step);
    }
    if (high > low) listed->push_back(high);
  }
  if (listed->empty()) return;
  Pool& pool = pools_[slot];
  pool.least = amount_of(state_, std::ranges::min(*listed), int_type);
  pool.most = amount_of(state_, std::ranges::max(*listed), int_type);
  for (const Word number : *listed) pool.options.push_back({number, class_of_number(number)});
}

void Proposer::list_collections(std::size_t slot, std::vector<Word> items) {
  Pool& pool = pools_[slot];
  Arena& arena = state_.world.arena;
  const Word all = pool.most = std::ssize(items);
  state_.spend(all);
  const auto add = [&](Word size, int size_class) {
    for (Word i = 0; i < size && size < all; ++i) std::swap(items[i], items[i + generator_.below(all - i)]);
    const std::span<const Word> part = std::span(items).first(size);
    pool.options.push_back({laid_->slots[slot].type->is(Tag::bag)
                                ? make_bag(arena, {part.begin(), part.end()})
                                : arena.add(part),
                            size_class});
  };
  add(0, 1);
  if (all > 0) add(all, 5);
  for (const Word size : {1, 1, 1, 2, 2, 3, 3}) {
    if (size < all) add(size, size == 1 ? 2 : 3);
  }
  for (int i = 0; i < 2 && all > 4; ++i) add(4 + generator_.below(all - 4), 4);
}

int Proposer::class_of_thing(const Slot& slot, Word thing, PieceId origin) {
  const Piece& piece = outlook_[outlook_.find(thing)];
  const PieceId from = outlook_[origin].place;
  int kind = static_cast<int>(slot.kinds.size()) - 1;
  while (kind > 0 && !state_.program->is_a(piece.kind, slot.kinds[kind])) --kind;
  const int range =
      from != absent && piece.place != absent ? class_of_range(outlook_.distance(from, piece.place)) : 0;
  const int sort = kind * static_cast<int>(all_allegiances.size()) + static_cast<int>(piece.allegiance);
  return 1 + sort * static_cast<int>(range_names.size()) + range;
}

}  // namespace muster::learning
