// Drawing proposals from the pools.
#include "engine/learning/proposer.hpp"

#include <algorithm>

#include "engine/choices.hpp"
#include "engine/values.hpp"

namespace muster::learning {
namespace {

constexpr int most_subjects = 32;
constexpr int tries_for_a_form = 96;
constexpr int fewest_tries = 4;
constexpr int most_tries = 24;
/// A subject is given up when its first tries all fail.
constexpr int tries_in_vain = 6;

}  // namespace

Proposer::Proposer(Outlook& outlook, const Lesson& lesson, Generator& generator)
    : outlook_(outlook),
      state_(outlook.state()),
      lesson_(lesson),
      features_(*lesson.policy->features),
      generator_(generator) {}

void Proposer::begin(int form, std::span<const Word> given) {
  number_ = form;
  form_ = &features_.declared(*state_.program, form);
  laid_ = &features_.forms[form];
  given_ = given.size();
  arguments_.assign(given.begin(), given.end());
  arguments_.resize(laid_->slots.size());
  if (pools_.size() < arguments_.size()) pools_.resize(arguments_.size());
  for (Pool& pool : pools_) pool.least = pool.most = 0;
}

Proposals Proposer::open_set() {
  Proposals set{number_, laid_->subject != absent ? arguments_[laid_->subject] : none,
                outlook_.of_side(outlook_.side())};
  const auto is_a_force = [&](std::size_t slot) {
    if (!laid_->slots[slot].type->is(Tag::thing) || arguments_[slot] == none) return false;
    const Piece& piece = outlook_[outlook_.find(arguments_[slot])];
    return piece.place != absent && piece.allegiance == Allegiance::mine;
  };
  for (std::size_t slot = 0; slot < arguments_.size(); ++slot) {
    const bool is_fixed = slot < given_ || static_cast<int>(slot) == laid_->subject;
    if (!is_fixed || !is_a_force(slot)) continue;
    set.origin = outlook_.find(arguments_[slot]);
    if (outlook_[set.origin].kind != state_.program->seating.kind) break;
  }
  return set;
}

void Proposer::propose(int form, std::span<const Word> given, std::vector<Proposals>& found) {
  begin(form, given);
  std::vector<Option> subjects{{none, absent}};
  if (has_free_subject()) {
    make_pool(laid_->subject, outlook_.of_side(outlook_.side()));
    subjects = pools_[laid_->subject].options;
    while (std::ssize(subjects) > most_subjects) {
      std::swap(subjects[generator_.below(std::ssize(subjects))], subjects.back());
      subjects.pop_back();
    }
  }
  for (const Option& subject : subjects) {
    if (has_free_subject()) arguments_[laid_->subject] = subject.value;
    Proposals set = open_set();
    fill(set, std::clamp(tries_for_a_form / static_cast<int>(subjects.size()), fewest_tries, most_tries));
    if (lesson_.notes != nullptr && has_free_subject())
      lesson_.notes->note_trial(subject.value_class, !set.arguments.empty());
    if (!set.arguments.empty()) found.push_back(std::move(set));
  }
}

void Proposer::fill(Proposals& set, int tries) {
  const std::size_t width = arguments_.size();
  std::vector<Word> tried;
  std::vector<int> classes;
  for (int attempt = 0; attempt < tries && (attempt < tries_in_vain || !set.arguments.empty()); ++attempt) {
    classes.clear();
    if (!draw(classes, set.origin, attempt == 0)) {
      if (open_slots_ <= 1) break;
      continue;
    }
    bool is_new = true;
    for (std::size_t at = 0; at < tried.size() && is_new; at += width)
      is_new = !std::ranges::equal(arguments_, std::span(tried).subspan(at, width));
    if (!is_new) continue;
    tried.insert(tried.end(), arguments_.begin(), arguments_.end());
    const bool passes = is_legal();
    for (std::size_t i = 0; lesson_.notes != nullptr && i < classes.size(); ++i)
      lesson_.notes->note_trial(classes[i], passes);
    for (std::size_t slot = 0; passes && slot < width; ++slot)
      set.arguments.push_back({arguments_[slot], pools_[slot].least, pools_[slot].most});
    if (open_slots_ == 0) break;
  }
}

bool Proposer::draw(std::vector<int>& classes, PieceId origin, bool is_first) {
  ParameterSet drawn = 0;
  if (is_first) {
    open_slots_ = 0;
    widest_ = arguments_.size();
    for (Pool& pool : pools_) pool.total = absent;
  }
  for (std::size_t slot = given_; slot < arguments_.size(); ++slot) {
    if (static_cast<int>(slot) == laid_->subject) continue;
    Pool& pool = pools_[slot];
    const bool is_unmade = pool.total == absent;
    const bool follows_a_draw = (parameter_at(slot).reads & drawn) != 0;
    if (is_unmade || follows_a_draw) make_pool(slot, origin);
    if (is_unmade && (pool.options.size() > 1 || follows_a_draw)) {
      ++open_slots_;
      if (widest_ == arguments_.size() || pool.options.size() > pools_[widest_].options.size())
        widest_ = slot;
    }
    if (pool.total == 0) return false;
    Option& option = pool.options[draw_by_odds(generator_, pool.options, pool.total, &Option::odds)];
    arguments_[slot] = option.value;
    classes.push_back(option.value_class);
    if (pool.options.size() > 1) drawn |= only_parameter(slot - form_->context.size());
    if (slot != widest_ || is_first) continue;
    // What has been drawn makes way for the rest.
    const int left = open_slots_ == 1 ? 0 : (option.odds + 7) / 8;
    pool.total -= option.odds - left;
    option.odds = left;
  }
  return true;
}

bool Proposer::is_legal() {
  try {
    return !objection(state_, *form_, arguments_, outlook_.side());
  } catch (const RuleError&) {
    // A fault in the rules must not stop a game over an order that was only thought of.
    if (state_.steps_left < 0) throw;
    return false;
  }
}

std::optional<std::pair<std::size_t, std::size_t>> Proposer::include(int form, std::span<const Word> given,
                                                                     std::span<const Word> chosen,
                                                                     std::vector<Proposals>& found) {
  begin(form, given);
  arguments_.assign(chosen.begin(), chosen.end());
  if (!is_legal()) return std::nullopt;
  const Proposals own = open_set();
  auto set = std::ranges::find_if(
      found, [&](const Proposals& other) { return other.form == form && other.subject == own.subject; });
  if (set == found.end()) set = found.insert(set, own);
  const std::size_t width = chosen.size();
  const auto is_at = [&](std::size_t place) {
    for (std::size_t slot = given_; slot < width; ++slot) {
      const Type* type = laid_->slots[slot].type;
      if (!type->is(Tag::text) &&
          !same_value(state_, set->arguments[place * width + slot].value, chosen[slot], type))
        return false;
    }
    return true;
  };
  std::size_t place = 0;
  while (place * width < set->arguments.size() && !is_at(place)) ++place;
  for (std::size_t slot = 0; slot < width && set->arguments.size() < (place + 1) * width; ++slot) {
    if (slot >= given_) make_pool(slot, own.origin);
    set->arguments.push_back({chosen[slot], pools_[slot].least, pools_[slot].most});
  }
  return std::pair(static_cast<std::size_t>(set - found.begin()), place);
}

}  // namespace muster::learning
