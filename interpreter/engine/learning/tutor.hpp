// How training takes part in a game: it says which policy plays each seat, and is told what was chosen.
#pragma once

#include <span>
#include <vector>

#include "engine/learning/terms.hpp"

namespace muster::learning {

class Notebook {
 public:
  virtual ~Notebook() = default;

  /// An order or an answer with a value of this class was tried.
  virtual void note_trial(int value_class, bool is_legal) = 0;
  /// These features were of what was chosen, or were not, and had had `odds` in `total` of being so.
  virtual void note_features(int form, std::span<const Term> terms, bool were_chosen, Word odds,
                             Word total) = 0;
  virtual void end_choice() = 0;
};

struct Lesson {
  const Policy* policy = nullptr;  ///< null for a seat that is left to its bot
  Notebook* notes = nullptr;
  bool only_watches = false;  ///< the seat's own bot chooses, and that is noted as if the policy had
};

struct Tutor {
  std::vector<Lesson> lessons;  ///< by side
};

}  // namespace muster::learning
