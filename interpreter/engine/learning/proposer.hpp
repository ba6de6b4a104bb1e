// Finds some legal ways to complete an order or an answer. There may be millions, so it draws a parameter at
// a time, and favours the classes of value that have most often proved legal.
#pragma once

#include <span>
#include <vector>

#include "engine/learning/appraiser.hpp"
#include "engine/learning/tutor.hpp"

namespace muster::learning {

/// Proposals of which at most one is taken: those of one order for one subject.
struct Proposals {
  int form = absent;
  Word subject = none;
  PieceId origin;                   ///< from which things are judged: the subject, or else the side
  std::vector<Argument> arguments;  ///< of one proposal after another, a slot at a time
};

class Proposer {
 public:
  Proposer(Outlook& outlook, const Lesson& lesson, Generator& generator);

  /// Adds a set for each subject that has any. `given` is the form's context and any supplied arguments.
  void propose(int form, std::span<const Word> given, std::vector<Proposals>& found);
  /// Adds what another bot chose to its set, if it is legal. Gives the set's index and its own there.
  std::optional<std::pair<std::size_t, std::size_t>> include(int form, std::span<const Word> given,
                                                             std::span<const Word> chosen,
                                                             std::vector<Proposals>& found);

 private:
  struct Option {
    Word value;
    int value_class;
    int odds = 0;
  };
  struct Pool {
    std::vector<Option> options;
    Word total = 0;  ///< of their odds
    Word least = 0;
    Word most = 0;
  };

  void begin(int form, std::span<const Word> given);
  [[nodiscard]] bool has_free_subject() const { return laid_->subject >= static_cast<int>(given_); }
  [[nodiscard]] const Parameter& parameter_at(std::size_t slot) const {
    return form_->parameters[slot - form_->context.size()];
  }
  Proposals open_set();
  void fill(Proposals& set, int tries);
  bool draw(std::vector<int>& classes, PieceId origin, bool is_first);
  bool is_legal();

  void make_pool(std::size_t slot, PieceId origin);
  void list_options(std::size_t slot, PieceId origin);
  void list_numbers(std::size_t slot, std::optional<std::vector<Word>> listed);
  void list_collections(std::size_t slot, std::vector<Word> items);
  int class_of_thing(const Slot& slot, Word thing, PieceId origin);

  Outlook& outlook_;
  State& state_;
  const Lesson& lesson_;
  const Features& features_;
  Generator& generator_;

  // The form in hand.
  int number_ = absent;
  const Form* form_ = nullptr;
  const FormFeatures* laid_ = nullptr;
  std::size_t given_ = 0;
  std::vector<Word> arguments_;
  std::vector<Pool> pools_;  ///< by slot
  std::size_t widest_ = 0;   ///< the slot with most options
  int open_slots_ = 0;       ///< those with more than one
};

}  // namespace muster::learning
