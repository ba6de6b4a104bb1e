// The answer to a question that has just one, such as a yes, a name, a number or a list.
#include <algorithm>
#include <iterator>
#include <set>

#include "engine/choices.hpp"
#include "game/sheets/wording/replies.hpp"
#include "game/sheets/wording/sentences.hpp"
#include "game/sheets/wording/topics.hpp"

namespace muster::sheets {
namespace {

constexpr std::size_t longest_prompt = 2000;

/// "I'll keep the rest".
bool is_kept(Terms clause) {
  const auto first = std::ranges::find_if(
      clause, [](const Term& term) { return term.role != Role::filler && !term.is("to"); });
  return first != clause.end() && first->is("keep keeping save saving leaving");
}

/// Between its joints, though a name that is all of a part stays with the name before it.
std::vector<Terms> parts_of(Terms clause) {
  std::vector<Terms> parts;
  for (const Terms part : split_terms(clause, {Role::joint})) {
    const bool is_paired = !parts.empty() && part.size() == 1 && part.front().has_name() &&
                           parts.back().back().has_name() && std::prev(part.data())->is("and &");
    if (is_paired) {
      parts.back() = Terms(parts.back().data(), part.data() + 1);
    } else {
      parts.push_back(part);
    }
  }
  return parts;
}

/// Reads it a clause at a time. The clauses must agree.
class SingleReply {
 public:
  SingleReply(Vocabulary& vocabulary, const Shape& shape, Asked asked)
      : vocabulary_(vocabulary),
        shape_(shape),
        asked_(asked),
        answer_(shape.form->parameters.front()),
        offer_(offer_behind(vocabulary.program(), asked.question)),
        topic_(content_stems(shape.form->name)) {
    topic_.merge(content_stems(answer_.name));
    known_ = shape.nouns;
    for (const Declared& resource : vocabulary.program().resources)
      known_.merge(content_stems(resource.name));
    if (asked.request != nullptr) read_prompt(asked.request->prompt);
    if (asked.request == nullptr) known_.merge(content_stems(shape.form->doc.substr(0, longest_prompt)));
    if (offer_ != nullptr && offer_->counterpart != absent)
      known_.merge(Shape(vocabulary.program(), vocabulary.program().orders[offer_->counterpart]).words);
    // "Disband 2 Pikes" may answer "Which stands go?", if another question words it so.
    for (const Question& other : vocabulary.program().questions) {
      if (answer_.type->item != nullptr && !other.patterns.empty())
        known_.merge(Shape(vocabulary.program(), other).verbs);
    }
  }

  std::optional<WordedReply> read(Terms terms) {
    const bool is_list = answer_.type->item != nullptr;
    for (const Terms sentence : split_terms(terms, {Role::stop})) {
      for (const Terms clause : split_terms(sentence, {Role::reason})) {
        const bool is_reason = clause.data() != sentence.data() && !std::prev(clause.data())->is("so");
        if (is_reason && !answers_.empty()) {
          passed_over_.emplace_back(written(clause));
        } else if (!is_list || !read_items_and_remark(clause)) {
          for (const Terms part : parts_of(clause)) read_part(part);
        }
      }
    }
    if (answers_.empty() && (agrees_ || (assents_ && passed_over_.empty())) && answer_.type->is(Tag::boolean))
      answers_.insert("yes");
    if (answers_.empty() && !denied_.empty() && passed_over_.size() == 1) choose_what_is_left();
    // "No, to Capua"
    if (answers_.size() > 1 && answers_.erase("none") > 0 && !refusal_.empty())
      passed_over_.push_back(refusal_);
    // "Leave Red alone, it's Blue I want": what is said of the other is not understood, and is told.
    if (answers_.size() > 1 && plain_answers_.size() == 1 && answer_.type->is(Tag::thing))
      answers_ = plain_answers_;
    if (answers_.size() != 1 || has_other_business(terms)) return std::nullopt;
    if (passed_over_.empty() && has_word(terms, "never"))
      return WordedReply{*answers_.begin(), "this is for once only, unless you put \"always\" before it"};
    return WordedReply{*answers_.begin(), passing_over(passed_over_)};
  }

 private:
  /// "Set the army digging, 20 earthworks" only happens to name one of the choices, and "recruit 2 Pikes" to
  /// have a number.
  [[nodiscard]] bool has_other_business(Terms terms) const {
    const auto is_foreign_verb = [&](const Term& term) {
      return vocabulary_.is_verb(term) && !is_known(term);
    };
    const auto is_amount = [&](const Term& term) { return !term.figure.empty() && value_of(term).empty(); };
    const auto counts_another = [&](const Term& figure, const Term& next) {
      return !figure.figure.empty() && next.role == Role::content && !is_known(next);
    };
    const auto first = std::ranges::find_if_not(terms, &Term::is_empty_word);
    if (!is_pointed_at_ || std::ranges::none_of(terms, is_foreign_verb)) return false;
    return std::ranges::any_of(terms, is_amount) ||
           (first != terms.end() && is_foreign_verb(*first) &&
            std::ranges::adjacent_find(terms, counts_another) != terms.end());
  }

  /// To an offer, "ask passage through Blue" is an offer in return, although all its words are in the
  /// question.
  [[nodiscard]] bool is_own_offer(Terms clause) const {
    const auto is_other_side = [&](const Term& term) {
      return !term.is_speaker && vocabulary_.names_a_side(term);
    };
    if (offer_ == nullptr || std::ranges::none_of(clause, is_other_side) || has_role(clause, Role::yes))
      return false;
    const Stems verbs = Shape(vocabulary_.program(), *offer_).verbs;
    return std::ranges::any_of(clause, [&](const Term& term) { return term.has_any(verbs); });
  }

  /// In "Do you give battle?", to give is to say yes.
  void read_prompt(const std::string& prompt) {
    const std::string text = plain_line(prompt.substr(0, longest_prompt));
    const std::vector<Token> tokens = tokens_of(text);
    known_.merge(content_stems(text));
    for (std::size_t i = 2; i < tokens.size(); ++i) {
      if (tokens[i - 1].key == "you" && is_among(tokens[i - 2].key, "do will"))
        topic_.insert(stem_of(tokens[i].key));
    }
  }

  [[nodiscard]] bool is_known(const Term& term) const {
    if (term.role != Role::content)
      return (term.role != Role::hedge || term.is("he she they")) && term.role != Role::correction;
    const auto is_in_prompt = [&](const Token& token) { return known_.contains(stem_of(token.key)); };
    return term.is_speaker || term.has_any(known_) || term.has_any(topic_) ||
           (term.has_name() && is_in_prompt(term.tokens.front())) ||
           (term.key().size() == 1 && term.figure.empty());
  }

  [[nodiscard]] bool is_all_known(Terms terms, const Term* but = nullptr) const {
    return std::ranges::all_of(terms, [&](const Term& term) { return &term == but || is_known(term); });
  }

  /// Whether the clause says yes or no. Among words that are not known, only a plain word for it will do.
  [[nodiscard]] std::optional<bool> verdict_of(Terms clause) const {
    if (has_word(clause, "yes yeah yep yup aye")) return true;
    if (has_word(clause, "nope nah")) return false;
    const bool is_clear = is_all_known(clause);
    if (has_role(clause, Role::hedge) && !has_word(clause, "he she they enemy")) return std::nullopt;
    const auto negation = std::ranges::find(clause, Role::negation, &Term::role);
    const bool negates = negation != clause.end();
    const auto is_no = [&](const Term& term) {
      return term.role == Role::no && (is_clear || !term.is("no n none nothing nobody"));
    };
    if (std::ranges::any_of(clause, is_no)) {
      const bool is_doubled = negates && !has_word(clause, "no none nothing");
      // "We never come out from behind the walls" is not a double negative.
      const auto is_asked_of = [&](const Term& term) {
        return term.role == Role::content && term.has_any(topic_);
      };
      if (is_doubled && std::ranges::any_of(clause, is_asked_of)) return std::nullopt;
      return is_doubled;
    }
    if (!negates && is_own_offer(clause)) return std::nullopt;
    const auto is_topic = [&](const Term& term) {
      // "want" may stand for an order's "seek", and yet not say yes to one.
      const bool is_its_own = !term.is_empty_word() || topic_.contains(stem_of(term.key()));
      return term.role != Role::particle && is_its_own && term.has_any(topic_);
    };
    const bool takes_it = is_clear && has_word(clause, "take") && has_role(clause, Role::filler);
    const bool is_meant = takes_it || has_role(clause, Role::yes) || std::ranges::any_of(clause, is_topic);
    // With no word for yes, one word of the question's is too little beside a strange name or an "off".
    const auto is_elsewhere = [&](const Term& term) {
      return (term.is_particular() && !is_known(term)) || (term.is("down off away") && !term.has_any(topic_));
    };
    if (!negates && !has_role(clause, Role::yes) && std::ranges::any_of(clause, is_elsewhere))
      return std::nullopt;
    if (is_meant && !has_role(clause, Role::no) && (is_clear || !has_word(clause, "too"))) return !negates;
    const bool only_negates = is_clear && (!has_role(clause, Role::content) || negation == clause.begin());
    return negates && only_negates ? std::optional(false) : std::nullopt;
  }

  [[nodiscard]] bool is_offered(Word value) const {
    if (asked_.request == nullptr) return true;
    const ValueReader& reader = vocabulary_.reader();
    const auto choices = candidates(reader.state(), answer_, asked_.request->context, reader.viewer());
    return !choices || std::ranges::find(*choices, value) != choices->end();
  }

  /// The value that one term gives, or empty.
  [[nodiscard]] std::string value_of(const Term& term) const {
    if (answer_.type->is(Tag::integer) && answer_.bounds != absent && term.is("all everything max maximum"))
      return std::string(greatest_number);
    if (answer_.type->is(Tag::integer)) return term.role == Role::content ? term.figure : "";
    std::set<std::string> names;
    for (const Mention& name : term.names) {
      if (!vocabulary_.fits(*name.referent, answer_.type) || name.fit == Mention::Fit::misspelt) continue;
      if (name.fit == Mention::Fit::whole) return name.referent->shown;
      if (!term.has_any(topic_) && is_offered(name.referent->value)) names.insert(name.referent->shown);
    }
    if (const Referent* side = names.empty() && vocabulary_.is_side(answer_.type) && term.is_capitalised()
                                   ? vocabulary_.described_by(term, answer_.type)
                                   : nullptr)
      return side->shown;
    return names.size() == 1 ? *names.begin() : "";
  }

  void note_unknown(Terms clause, const Term* but) {
    for (const Term& term : clause) {
      if (&term != but && !is_known(term)) passed_over_.emplace_back(written(term.tokens));
    }
  }

  bool read_value(Terms clause) {
    bool found = false;
    for (std::size_t i = 0; i < clause.size() && !has_role(clause, Role::negation); ++i) {
      const std::string value = value_of(clause[i]);
      const Cue cue = cue_of(clause, i);
      // "Capua is too far" and "he took Capua" do not choose it.
      const auto is_judgement = [](const Term& term) {
        return term.is("too") || (term.role == Role::hedge && !term.is("he they"));
      };
      const bool is_subject =
          i + 1 < clause.size() && (clause[i + 1].is("is are has have looks") || clause[i].is_possessive);
      // "Poor old Blue" only speaks of him.
      const bool is_described =
          i > 1 && clause[i].has_name() && std::ranges::none_of(clause.first(i), [&](const Term& term) {
            return term.role != Role::joint && is_known(term);
          });
      const bool is_pointed_at = !is_subject && !is_described && std::ranges::none_of(clause, is_judgement) &&
                                 !has_role(clause, Role::no) &&
                                 (cue != Cue::bare || !has_role(clause, Role::hedge));
      const bool is_denied = i > 0 && clause[i - 1].role == Role::no;
      // In "120 gold for the 100 food", the question itself gave the 100.
      const bool is_echo = found && answer_.type->is(Tag::integer) && clause[i].has_any(known_);
      const bool is_emphasis = clause[i].is("all") && i + 1 < clause.size() && !clause[i + 1].figure.empty();
      const bool counts_another = answer_.type->is(Tag::integer) && i + 1 < clause.size() &&
                                  clause[i + 1].has_name() && !is_known(clause[i + 1]);
      if (value.empty() || counts_another || is_emphasis || cue == Cue::from || is_denied || is_echo)
        continue;
      const bool is_plain = is_all_known(clause, &clause[i]);
      if (!is_plain && !is_pointed_at) continue;
      note_unknown(clause, &clause[i]);
      answers_.insert(value);
      if (is_plain) plain_answers_.insert(value);
      is_pointed_at_ = is_pointed_at_ || !is_plain;
      found = true;
    }
    return found;
  }

  [[nodiscard]] bool names_item(Terms clause) const {
    for (std::size_t i = 0; i < clause.size(); ++i) {
      if (items_at(vocabulary_, answer_, clause, i)) return true;
    }
    return false;
  }

  /// "1 Bows, and keep the Blades": what follows the items is a remark if it names none, or keeps them.
  bool read_items_and_remark(Terms clause) {
    if (read_items(clause)) return true;
    for (std::size_t cut = 1; cut + 1 < clause.size(); ++cut) {
      const Terms rest = clause.subspan(cut + 1);
      const bool is_remark = !has_role(rest, Role::no) && (is_kept(rest) || !names_item(rest));
      if (clause[cut].role != Role::joint || !is_remark || !read_items(clause.first(cut))) continue;
      passed_over_.emplace_back(written(rest));
      return true;
    }
    return false;
  }

  void note_denial(Terms clause) {
    for (const Term& term : clause) {
      const std::string value = value_of(term);
      if (!value.empty() && std::ranges::count(clause, Role::negation, &Term::role) == 1 &&
          is_all_known(clause, &term))
        denied_ = value;
    }
  }

  /// Of two choices, to refuse one is to take the other.
  void choose_what_is_left() {
    if (asked_.request == nullptr || !answer_.type->is(Tag::enumeration)) return;
    for (const Nameable& name : Trials(vocabulary_.reader(), shape_, asked_.given()).legal_names({""}, 0)) {
      if (name.shown != denied_) answers_.insert(name.shown);
    }
    passed_over_.clear();
  }

  /// Whether it has the whole name of another question, and nothing of this one's.
  [[nodiscard]] bool is_about_another(Terms part) const {
    const auto is_own = [&](const Term& term) {
      return term.is_for_question || term.has_any(topic_) || term.has_name();
    };
    return std::ranges::none_of(part, is_own) && has_questions_name(vocabulary_, part);
  }

  /// What is kept, or is not chosen after all, is no second answer: "bid 2 and keep the other 3".
  void read_part(Terms part) {
    if (is_about_another(part)) return void(passed_over_.emplace_back(written(part)));
    const auto other = std::ranges::find_if(part, rejects);
    if (is_kept(part) && answer_.type->is(Tag::integer))
      return void(passed_over_.emplace_back(written(part)));
    if (other != part.begin()) read_clause(Terms(part.begin(), other));
    if (other != part.end()) passed_over_.emplace_back(written(Terms(other, part.end())));
  }

  void read_clause(Terms clause) {
    if (read_value(clause)) return;
    const std::optional<bool> verdict = verdict_of(clause);
    const Type* type = answer_.type;
    if (verdict && !is_all_known(clause) && (type->is(Tag::boolean) || verdict == false))
      note_unknown(clause, nullptr);
    if (verdict && type->is(Tag::boolean)) {
      answers_.insert(*verdict ? "yes" : "no");
    } else if (verdict == false && (type->optional || (type->item != nullptr && !names_item(clause)))) {
      answers_.insert("none");
      if (has_role(clause, Role::content)) refusal_ = written(clause);
    } else if (verdict == false && type->is(Tag::integer) && !has_role(clause, Role::negation)) {
      answers_.insert("0");
    } else if (std::ranges::all_of(
                   clause, [](const Term& term) { return term.is_empty_word() || term.is_speaker; })) {
      assents_ = assents_ || has_role(clause, Role::assent);
      agrees_ = agrees_ || has_word(clause, "fine sure");
    } else if (verdict != true || !is_all_known(clause)) {
      note_denial(clause);
      passed_over_.emplace_back(written(clause));
    }
  }

  /// Once they have been named, what follows may be a remark.
  bool read_items(Terms clause) {
    std::string items;
    std::vector<std::string> passed_over;
    for (std::size_t i = 0; i < clause.size(); ++i) {
      const Term& term = clause[i];
      const std::optional<Filling> run = items_at(vocabulary_, answer_, clause, i);
      const bool is_place =
          term.has_name() && (cue_of(clause, i) == Cue::at || cue_of(clause, i) == Cue::from);
      if (run && !run->is_misspelt) {
        if (!passed_over.empty()) return false;
        items += (items.empty() ? "" : ", ") + run->text;
        i = run->end - 1;
      } else if (term.role == Role::negation || term.is("keep but") || !term.figure.empty() || run) {
        return false;
      } else if (is_place || !is_known(term)) {
        if (items.empty()) return false;
        passed_over.emplace_back(written(term.tokens));
      }
    }
    if (items.empty()) return false;
    answers_.insert(items);
    passed_over_.insert(passed_over_.end(), passed_over.begin(), passed_over.end());
    return true;
  }

  Vocabulary& vocabulary_;
  const Shape& shape_;
  Asked asked_;
  const Parameter& answer_;
  const Order* offer_;
  Stems topic_;  ///< the words that mean doing what is asked
  Stems known_;  ///< those that add nothing
  std::set<std::string> answers_;
  std::set<std::string> plain_answers_;  ///< values from clauses in which every word is known
  bool is_pointed_at_ = false;           ///< a value comes from some other clause
  std::vector<std::string> passed_over_;
  std::string refusal_;   ///< a clause that says "none", and something more
  std::string denied_;    ///< a choice that is refused
  bool assents_ = false;  ///< "OK", which is a yes only by itself
  bool agrees_ = false;   ///< "fine", which is one whatever remark follows
};

}  // namespace

std::optional<WordedReply> single_reply(Vocabulary& vocabulary, const Shape& shape, Asked asked,
                                        Terms terms) {
  return SingleReply(vocabulary, shape, asked).read(terms);
}

}  // namespace muster::sheets
