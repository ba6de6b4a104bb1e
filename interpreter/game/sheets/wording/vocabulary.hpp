// Turns a line into terms, as one speaker.
#pragma once

#include <deque>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "game/sheets/values/values.hpp"
#include "game/sheets/wording/terms.hpp"

namespace muster::sheets {

/// All the names that a speaker knows, and the rules' words. Nothing hidden from him is in it.
class Vocabulary {
 public:
  /// With `any_date`, any season or turn may be mentioned, as in a sheet for the next turn.
  Vocabulary(ValueReader& reader, bool any_date);

  /// With the synonyms of that question too, unless it is absent.
  std::vector<Term> terms_of(Phrase line, QuestionId question = absent);

  void add(const Type* type, const Nameable& name);

  [[nodiscard]] bool fits(const Referent& referent, const Type* type) const;
  [[nodiscard]] bool is_side(const Type* type) const;
  [[nodiscard]] bool names_a_side(const Term& term) const;
  /// The one thing of that type that has what the term names in a field, as an army has its place; or null.
  [[nodiscard]] const Referent* described_by(const Term& term, const Type* type) const;
  [[nodiscard]] bool is_verb(const Term& term) const { return term.has_any(verbs_); }
  [[nodiscard]] bool is_orders_word(const Term& term) const { return term.has_any(words_); }
  [[nodiscard]] ValueReader& reader() const { return reader_; }
  [[nodiscard]] const Program& program() const { return *reader_.state().program; }
  /// Of the orders that the speaker may ever give.
  [[nodiscard]] const std::map<OrderId, Shape>& orders() const { return orders_; }

 private:
  struct Synonym {
    std::vector<std::string> stems;  ///< of each of its tokens
    const Synonyms* declared = nullptr;
    bool denies = false;
  };

  void add_names();
  Term term_at(Phrase rest, QuestionId question);
  [[nodiscard]] std::size_t name_length(Phrase rest) const;
  [[nodiscard]] std::vector<const Synonym*> synonyms_at(Phrase rest, QuestionId question) const;
  void add_whole_names(Term& term, Phrase name) const;
  void add_guesses(Term& term, Phrase rest) const;
  void add_peoples(Term& term) const;
  void mark_dates(std::vector<Term>& terms) const;
  void share_endings(std::vector<Term>& terms) const;

  ValueReader& reader_;
  bool any_date_;
  std::map<OrderId, Shape> orders_;
  Stems verbs_;
  Stems words_;
  std::multimap<std::string, Synonym> synonyms_;  ///< by the first stem
  std::deque<Referent> referents_;
  std::set<std::tuple<Tag, int, Word, std::string>> added_;
  // The value of a name in these is its place among the referents.
  NameIndex names_;
  NameIndex endings_;  ///< "Shields" for "Bronze Shields"
  std::multimap<std::string, Word> by_stem_;
  mutable std::map<std::pair<std::string, int>, const Referent*> described_;  ///< by the words and the kind
};

}  // namespace muster::sheets
