// Measures the features that program/learning/ lists, from a side's outlook.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/learning/outlook.hpp"

namespace muster::learning {

/// An argument, with the least and the most that it might have been or held.
struct Argument {
  Word value = none;
  Word least = 0;
  Word most = 0;
};

class Appraiser {
 public:
  Appraiser(Outlook& outlook, const Policy& policy)
      : outlook_(outlook), policy_(policy), features_(*policy.features), program_(*outlook.state().program) {}

  /// Adds the features of how the side stands, numbered from `first`.
  void add_situation(Terms& terms, int first);
  /// Things are judged as from `origin`.
  void add_argument(Terms& terms, const Slot& slot, const Argument& argument, PieceId origin);
  /// The strength that an attack on it would meet.
  [[nodiscard]] Word resistance_of(PieceId target) const;

 private:
  struct Measured {
    KindId as = absent;
    std::size_t begin = 0;
    std::size_t end = 0;
  };

  void add_thing(Terms& terms, const Slot& slot, Word thing, PieceId origin);
  void add_items(Terms& terms, const Slot& slot, Word collection, PieceId origin);
  void add_pair(Terms& terms, int first, PieceId origin, PieceId target);
  int measure(const Trait& trait, PieceId piece);
  int measure_field(const Trait& trait, PieceId piece);
  int measure_rival(const Trait& trait, SideId rival);
  int measure_place(const Trait& trait, PieceId place);
  int measure_standing(const Trait& trait);
  int item_mean(Word collection, const Type* type, FieldId field);
  bool is_named_by(SideId side, FieldId field, Word thing);
  [[nodiscard]] bool names(Word value, const Type* type, Word thing) const;
  /// From -feature_one to feature_one, by the lines of the score that are known of every side.
  int lead_of(SideId one, SideId other);
  SideId best_rival();
  const std::vector<std::optional<Word>>& scores();

  Outlook& outlook_;
  const Policy& policy_;
  const Features& features_;
  const Program& program_;
  std::optional<Terms> situation_;
  std::vector<Measured> measured_;  ///< by piece, where its traits lie in `traits_`
  Terms traits_;
  std::vector<std::optional<Word>> scores_;  ///< by side; missing for one that is out
};

}  // namespace muster::learning
