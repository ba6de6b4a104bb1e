// What a learning bot knows: for each order and question, a weight for each feature of a choice. Features are
// numbered here, and go by name in a rules file.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "program/learning/traits.hpp"

namespace muster::learning {

/// What a feature is when it is simply true.
inline constexpr int feature_one = 64;
/// A choice is twice as likely for each so many points that its features' weights add up to.
inline constexpr int doubling = 100;
inline constexpr int most_weight = 10'000;
/// A pass rate is in thousandths.
inline constexpr int full_rate = 1000;
inline constexpr int untried_rate = 100;

/// The first features of every form.
enum OfChoice : std::uint8_t {
  choice_made,
  choice_count,
  earlier_alike,
  earlier_any,
  earlier_for_subject,
  earlier_to_subject,
  earlier_same,
  choice_features,
};

/// The first features of every argument. Of a collection, they go by how many it holds.
enum OfValue : std::uint8_t { value_none, value_size, value_share, value_least, value_most, value_features };

/// Those of a thing as seen from the order's subject. One for each landmark follows them.
enum OfPair : std::uint8_t {
  pair_together,
  pair_adjacent,
  pair_distance,
  pair_undefended,
  pair_odds,
  pair_odds_band,
  pair_joins_attack = pair_odds_band + 5,
  pair_joint_odds,
  pair_joins_others,
  pair_borders_earlier,
  pair_features,
};

/// A number is tried at these steps, and at the ends of its range.
inline constexpr std::array<Word, 14> number_steps{0, 1, 2, 3, 4, 6, 10, 20, 40, 60, 100, 200, 500, 1000};
/// Things are classed by kind, by allegiance, and by these distances.
inline constexpr std::array<std::string_view, 5> range_names{"off the map", "here", "next door", "near",
                                                             "far"};

/// One of a form's arguments, of its context or its parameters.
struct Slot {
  std::string name;
  const Type* type = nullptr;
  const Type* item = nullptr;  ///< of a list or bag; otherwise the type again
  int first = 0;               ///< its OfValue features; then an enum's members, or a thing's traits
  int first_pair = 0;          ///< its OfPair features, if it is of things
  /// Its pass rates: one for leaving it out, and then one for each class of value.
  int first_class = 0;
  std::vector<KindId> kinds;  ///< by which things are classed
};

struct FormFeatures {
  std::vector<Slot> slots;  ///< one for each argument; none if the form is not for a bot
  int subject = absent;     ///< the slot of an order's first thing, if any may be tried by itself
  int first = 0;            ///< its OfChoice features; then those of the situation, and the slots'
  int end = 0;
  int first_class = 0;
  int end_class = 0;
  /// A question's answers matter only in the light of the situation, so each of these features of an answer
  /// is multiplied by each of the `situation_size` from `first`. The products begin at `first_product`.
  std::vector<int> heads;
  int situation_size = 0;
  int first_product = 0;
};

struct Features : Traits {
  Features(const Program& program, Roles guessed);

  /// Forms are numbered with the orders first.
  [[nodiscard]] static int form_of(OrderId order) { return order; }
  [[nodiscard]] int form_of(QuestionId question) const { return first_question + question; }
  [[nodiscard]] const Form& declared(const Program& program, int form) const;

  /// From FormFeatures::first, and from FormFeatures::first_class.
  [[nodiscard]] std::vector<std::string> names(const Program& program, int form) const;
  [[nodiscard]] std::vector<std::string> class_names(const Program& program, int form) const;

  std::vector<FormFeatures> forms;
  int first_question = 0;
  int size = 0;
  int classes = 0;
};

struct Policy {
  /// It has learnt nothing.
  explicit Policy(std::shared_ptr<const Features> noticed)
      : features(std::move(noticed)),
        knows(features->forms.size()),
        weights(features->size),
        rates(features->classes, untried_rate) {}

  std::shared_ptr<const Features> features;
  int usual_turns = 1;      ///< in a game
  std::vector<bool> knows;  ///< by form; it gives no other order, and takes the default of any other question
  std::vector<std::int32_t> weights;
  std::vector<std::int32_t> rates;  ///< how often an order with a value of each class has proved legal
  std::vector<std::pair<Span, std::string>> misfits;  ///< where its file and the rules disagree, and how
};

}  // namespace muster::learning
