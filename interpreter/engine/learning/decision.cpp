#include "engine/learning/decision.hpp"

#include <algorithm>
#include <limits>
#include <map>

#include "engine/learning/proposer.hpp"

namespace muster::learning {
namespace {

/// The odds of so many add up to less than 2^32.
constexpr std::size_t most_candidates = 10'000;
/// Of one order for one subject.
constexpr int most_repeats = 8;

struct Candidate {
  std::span<const Argument> arguments;
  Terms terms;
  std::size_t lasting = 0;  ///< the first terms, which earlier orders do not change
  Word lasting_weight = 0;
  Word weight = 0;
  Word odds = 0;
  int times_watched = 0;
};

/// A set of proposals, appraised.
struct Group {
  const Proposals* proposals = nullptr;
  Terms shared;  ///< the features that all its candidates have
  std::vector<Candidate> candidates;
  Word promise = 0;
};

class Decision {
 public:
  Decision(State& state, SideId side, const Lesson& lesson, Generator& generator, const Opening& opening)
      : lesson_(lesson),
        policy_(*lesson.policy),
        features_(*policy_.features),
        generator_(generator),
        opening_(opening),
        outlook_(state, features_, side),
        appraiser_(outlook_, policy_) {}

  std::vector<Move> make() {
    gather();
    if (opening_.takes_one) {
      if (!groups_.empty()) choose(groups_);
    } else {
      std::ranges::stable_sort(groups_, std::greater(), &Group::promise);
      for (Group& group : groups_) choose_again_and_again(group);
    }
    return lesson_.only_watches ? std::vector<Move>() : std::move(moves_);
  }

 private:
  void gather() {
    Proposer proposer(outlook_, lesson_, generator_);
    for (const Move& offer : opening_.offers) proposer.propose(offer.form, offer.arguments, sets_);
    std::vector<std::pair<std::size_t, std::size_t>> watched;
    for (const Move& move : opening_.watched) {
      const auto offer = std::ranges::find(opening_.offers, move.form, &Move::form);
      if (offer == opening_.offers.end()) continue;
      if (const auto place = proposer.include(move.form, offer->arguments, move.arguments, sets_))
        watched.push_back(*place);
    }
    std::map<int, Word> counts;
    for (const Proposals& set : sets_)
      counts[set.form] += std::ssize(set.arguments) / std::ssize(laid_out(set).slots);
    groups_.reserve(sets_.size());
    for (const Proposals& set : sets_) groups_.push_back(appraise(set, counts[set.form]));
    for (const auto& [set, place] : watched) ++groups_[set].candidates[place].times_watched;
  }

  [[nodiscard]] const FormFeatures& laid_out(const Proposals& set) const { return features_.forms[set.form]; }

  Group appraise(const Proposals& set, Word choices) {
    const FormFeatures& form = laid_out(set);
    const std::size_t width = form.slots.size();
    const std::size_t context = features_.declared(*outlook_.state().program, set.form).context.size();
    const auto is_shared = [&](std::size_t slot) {
      return slot < context || static_cast<int>(slot) == form.subject;
    };
    const PieceId own = outlook_.of_side(outlook_.side());

    Group group{&set,
                {{form.first + choice_made, feature_one}, {form.first + choice_count, magnitude(choices)}}};
    appraiser_.add_situation(group.shared, form.first + choice_features);
    for (std::size_t slot = 0; slot < width; ++slot) {
      // The situation has told of the side itself.
      if (!is_shared(slot) || (slot < context && set.arguments[slot].value == outlook_[own].thing)) continue;
      appraiser_.add_argument(group.shared, form.slots[slot], set.arguments[slot],
                              slot < context ? set.origin : own);
    }
    group.promise = std::numeric_limits<Word>::min();
    group.candidates.reserve(set.arguments.size() / width);
    for (std::size_t at = 0; at < set.arguments.size(); at += width) {
      Candidate& candidate =
          group.candidates.emplace_back(Candidate{std::span(set.arguments).subspan(at, width)});
      scratch_.clear();
      for (std::size_t slot = 0; slot < width; ++slot) {
        if (!is_shared(slot))
          appraiser_.add_argument(scratch_, form.slots[slot], candidate.arguments[slot], set.origin);
      }
      add_products(form, group.shared, scratch_);
      candidate.terms = scratch_;
      outlook_.state().spend(std::ssize(scratch_) / 4);
      candidate.lasting = scratch_.size();
      candidate.lasting_weight = weight_of(policy_, candidate.terms);
      group.promise = std::max(group.promise, candidate.lasting_weight);
    }
    group.promise += weight_of(policy_, group.shared);
    return group;
  }

  static void add_products(const FormFeatures& form, const Terms& situation, Terms& terms) {
    for (int i = 0; i < std::ssize(form.heads); ++i) {
      const auto head = std::ranges::find(terms, form.heads[i], &Term::feature);
      if (head == terms.end()) continue;
      const int factor = head->value;
      const int shift = form.first_product + i * form.situation_size - form.first;
      for (const Term& term : situation)
        add_term(terms, term.feature + shift, factor * term.value / feature_one);
    }
  }

  /// Calls `visit` with the slot and the piece of each thing that the candidate names, but for the force that
  /// acts.
  template <class Visit>
  void for_each_target(const Group& group, const Candidate& candidate, const Visit& visit) {
    const FormFeatures& form = laid_out(*group.proposals);
    for (std::size_t slot = 0; slot < form.slots.size(); ++slot) {
      const Word thing = candidate.arguments[slot].value;
      if (!form.slots[slot].type->is(Tag::thing) || thing == none) continue;
      const PieceId piece = outlook_.find(thing);
      if (piece != group.proposals->origin || outlook_[piece].place == piece) visit(form.slots[slot], piece);
    }
  }

  void recall_earlier(Group& group) {
    if (moves_.empty()) return;
    const Proposals& set = *group.proposals;
    const int first = laid_out(set).first;
    const PieceId place = outlook_[set.origin].place;
    const Word strength = outlook_[set.origin].strength;
    add_term(group.shared, first + earlier_alike,
             magnitude(std::ranges::count(moves_, set.form, &Move::form)));
    add_term(group.shared, first + earlier_any, magnitude(std::ssize(moves_)));
    add_term(group.shared, first + earlier_for_subject,
             truth(std::ranges::count(subjects_, set.subject) > 0));
    add_term(group.shared, first + earlier_to_subject, truth(sent_to_.contains(place)));
    for (Candidate& candidate : group.candidates) {
      candidate.terms.resize(candidate.lasting);
      for_each_target(group, candidate, [&](const Slot& slot, PieceId target) {
        const auto borders_it = [&](PieceId named) { return outlook_.are_neighbours(named, target); };
        add_term(candidate.terms, slot.first_pair + pair_borders_earlier,
                 truth(std::ranges::any_of(named_, borders_it)));
        const auto sent = sent_to_.find(target);
        if (sent == sent_to_.end()) return;
        const Word resistance = appraiser_.resistance_of(target);
        const bool is_attack = resistance > 0;
        add_term(candidate.terms, slot.first_pair + (is_attack ? pair_joins_attack : pair_joins_others),
                 feature_one);
        add_term(candidate.terms, slot.first_pair + pair_joint_odds,
                 is_attack ? magnitude(sent->second + strength) - magnitude(resistance) : 0);
      });
    }
  }

  void choose_again_and_again(Group& group) {
    const std::size_t shared = group.shared.size();
    for (int taken = 0; taken < most_repeats; ++taken) {
      add_term(group.shared, laid_out(*group.proposals).first + earlier_same,
               truth(taken > 0) + magnitude(std::max(0, taken - 1)));
      if (!choose({&group, 1})) return;
      group.shared.resize(shared);
    }
  }

  /// Takes one of these groups' candidates, or none, and gives whether it took one.
  bool choose(std::span<Group> groups) {
    std::vector<std::pair<Group*, Candidate*>> field;
    Word best = opening_.needs_one ? std::numeric_limits<Word>::min() : 0;
    for (Group& group : groups) {
      recall_earlier(group);
      const Word shared = weight_of(policy_, group.shared);
      for (Candidate& candidate : group.candidates) {
        if (field.size() == most_candidates) break;
        candidate.weight = shared + candidate.lasting_weight +
                           weight_of(policy_, std::span(candidate.terms).subspan(candidate.lasting));
        best = std::max(best, candidate.weight);
        field.emplace_back(&group, &candidate);
      }
    }
    const Word odds_of_nothing = opening_.needs_one ? 0 : odds_behind(best);
    Word total = odds_of_nothing;
    for (const auto& [group, candidate] : field)
      total += candidate->odds = odds_behind(best - candidate->weight);
    field.emplace_back();
    const auto odds = [&](const auto& entry) {
      return entry.second != nullptr ? entry.second->odds : odds_of_nothing;
    };
    const auto was_watched = [](const auto& entry) {
      return entry.second == nullptr || entry.second->times_watched > 0;
    };
    const auto [group, chosen] = lesson_.only_watches ? *std::ranges::find_if(field, was_watched)
                                                      : field[draw_by_odds(generator_, field, total, odds)];
    if (lesson_.notes != nullptr && !(lesson_.only_watches && opening_.needs_one && chosen == nullptr))
      note(groups, group, chosen, total);
    if (chosen != nullptr) take(*group, *chosen);
    return chosen != nullptr;
  }

  void note(std::span<const Group> groups, const Group* chosen_group, const Candidate* chosen,
            Word total) const {
    for (const Group& group : groups) {
      Word odds = 0;
      for (const Candidate& candidate : group.candidates) {
        lesson_.notes->note_features(group.proposals->form, candidate.terms, &candidate == chosen,
                                     candidate.odds, total);
        odds += candidate.odds;
      }
      lesson_.notes->note_features(group.proposals->form, group.shared, &group == chosen_group, odds, total);
    }
    lesson_.notes->end_choice();
  }

  void take(const Group& group, Candidate& candidate) {
    --candidate.times_watched;
    const Proposals& set = *group.proposals;
    Move& move = moves_.emplace_back(Move{set.form});
    for (const Argument& argument : candidate.arguments) move.arguments.push_back(argument.value);
    if (set.subject != none) subjects_.push_back(set.subject);
    for_each_target(group, candidate, [&](const Slot&, PieceId target) {
      if (target != set.origin) sent_to_[target] += outlook_[set.origin].strength;
      if (std::ranges::count(named_, target) == 0) named_.push_back(target);
    });
  }

  const Lesson& lesson_;
  const Policy& policy_;
  const Features& features_;
  Generator& generator_;
  const Opening& opening_;
  Outlook outlook_;
  Appraiser appraiser_;
  std::vector<Proposals> sets_;
  std::vector<Group> groups_;
  Terms scratch_;

  // What has been chosen so far.
  std::vector<Move> moves_;
  std::vector<Word> subjects_;
  std::vector<PieceId> named_;
  std::map<int, Word> sent_to_;  ///< by piece, the strength of the orders that name it
};

}  // namespace

std::vector<Move> decide(State& state, SideId side, const Lesson& lesson, Generator& generator,
                         const Opening& opening) {
  return Decision(state, side, lesson, generator, opening).make();
}

}  // namespace muster::learning
