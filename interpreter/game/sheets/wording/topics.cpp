#include "game/sheets/wording/topics.hpp"

#include <algorithm>

#include "game/sheets/wording/fillings.hpp"

namespace muster::sheets {
namespace {

constexpr std::size_t most_tokens = 30;

class TopicFinder {
 public:
  TopicFinder(Vocabulary& vocabulary, QuestionId id, Phrase sentence, std::vector<Topic>& found)
      : vocabulary_(vocabulary),
        id_(id),
        question_(vocabulary.program().questions[id]),
        name_(content_stems(question_.name)),
        terms_(vocabulary.terms_of(sentence, id)),
        found_(found) {
    find_side();
  }

  void find() {
    const Terms all = terms_;
    const auto lead = std::ranges::find(all, Role::condition, &Term::role);
    if (lead == all.end()) {
      if (is_about_it(all)) found_.push_back({id_, answer_in(all), {}, true});
    } else if (!std::all_of(all.begin(), lead, [](const Term& term) { return term.is_empty_word(); })) {
      add(Terms(all.begin(), lead), Terms(lead, all.end()));
    } else {
      // Without a comma, the condition may end anywhere.
      const auto pause = std::find_if(lead + 1, all.end(), [](const Term& term) {
        return term.is(", then") || term.role == Role::condition;
      });
      const bool is_marked = pause != all.end() && pause->role != Role::condition;
      for (auto end = is_marked ? pause : lead + 1; end != all.end() && end <= pause; ++end)
        add(Terms(end, all.end()), Terms(lead, end));
    }
  }

 private:
  /// "Let Blue pass" is a yes only to Blue, so it needs a condition that asks who it is.
  void find_side() {
    const auto is_side = [&](const Term& term) {
      return term.is_particular() && vocabulary_.names_a_side(term);
    };
    if (!question_.parameters.front().type->is(Tag::boolean) || std::ranges::count_if(terms_, is_side) != 1)
      return;
    // "A treaty with Blue" and "sell Blue 5 food" are offers, and not answers to one.
    const bool is_answer =
        has_role(terms_, Role::yes) || has_role(terms_, Role::no) || has_role(terms_, Role::condition);
    const bool has_others = has_word(terms_, "or");
    if (!is_answer || has_others || std::ranges::count_if(terms_, &Term::is_particular) > 1) return;
    const auto asks_who = [&](const SheetCondition& condition) {
      return condition.question == id_ && condition.parameters.size() == 1 &&
             vocabulary_.is_side(condition.parameters.front().type);
    };
    const auto& conditions = vocabulary_.program().conditions;
    if (std::ranges::count_if(conditions, asks_who) != 1) return;
    const SheetCondition& condition = *std::ranges::find_if(conditions, asks_who);
    side_ = &*std::ranges::find_if(terms_, is_side);
    const auto name = std::ranges::find_if(side_->names, [&](const Mention& each) {
      return vocabulary_.fits(*each.referent, condition.parameters.front().type);
    });
    if_side_ = Shape(vocabulary_.program(), condition).line_for({name->referent->shown}).value_or("");
  }

  [[nodiscard]] std::string answer_in(Terms terms) const {
    if (side_ == nullptr) return std::string(written(terms));
    std::string text;
    for (const Term& term : terms) {
      const bool is_article = &term + 1 == side_ && term.is("the");
      if (!is_article) text += std::string(&term == side_ ? "them" : written(term.tokens)) + ' ';
    }
    return text + "if " + if_side_;
  }

  [[nodiscard]] bool is_about_it(Terms terms) const {
    const Type* type = question_.parameters.front().type;
    const auto has = [&](const std::string& stem) {
      return std::ranges::any_of(terms, [&](const Term& term) { return term.stems.contains(stem); });
    };
    const auto is_choice = [&](const Term& term) {
      return type->is(Tag::enumeration) && std::ranges::any_of(term.names, [&](const Mention& name) {
               return name.fit == Mention::Fit::whole && vocabulary_.fits(*name.referent, type);
             });
    };
    const auto is_own_verdict = [](const Term& term) {
      return term.role == Role::yes || term.role == Role::no;
    };
    if (name_.empty() || std::ranges::any_of(terms, [](const Term& term) { return is_past(term.key()); }))
      return false;
    // Almost any remark would do for a yes.
    if (type->is(Tag::boolean))
      return std::ranges::all_of(name_, has) ||
             (std::ranges::any_of(name_, has) && std::ranges::any_of(terms, is_own_verdict));
    const auto is_its_word = [&](const Term& term) {
      return term.role != Role::particle && term.has_any(name_);
    };
    return std::ranges::any_of(terms, is_its_word) ||
           (terms.size() > 1 && std::ranges::any_of(terms, is_choice));
  }

  /// A name, a number or a word such as "bigger" would make it a real one.
  [[nodiscard]] bool is_occasion(Terms condition) const {
    const auto is_resource = [&](const Term& term) {
      return std::ranges::any_of(vocabulary_.program().resources, [&](const Declared& resource) {
        return term.has_any(content_stems(resource.name));
      });
    };
    // In "If Roma falls, the capital is Ostia", Roma is the side's own capital.
    const auto is_the_old_one = [&](const Term& term) {
      ValueReader& reader = vocabulary_.reader();
      const auto is_it = [&](const HeldThing& held) {
        return std::ranges::any_of(content_stems(held.first->name),
                                   [&](const std::string& stem) { return name_.contains(stem); }) &&
               std::ranges::any_of(term.names, [&](const Mention& name) {
                 return name.referent->tag == Tag::thing && name.referent->value == held.second;
               });
      };
      return std::ranges::any_of(things_held_by(reader, reader.state().side_thing(reader.viewer())), is_it);
    };
    const auto narrows = [&](const Term& term) {
      return (term.is_particular() && &term != side_ && !is_resource(term) && !is_the_old_one(term)) ||
             term.role == Role::negation || term.role == Role::no || term.role == Role::condition ||
             term.tokens.back().key == "ll" || (term.key().ends_with("er") && !term.is_synonym);
    };
    const auto tells = [&](const Term& term) {
      return term.stems.contains(stem_of("asked")) || term.is("choice option needed necessary") ||
             (term.role == Role::content && term.has_any(name_) &&
              (!term.is_synonym || term.is_for_question || name_.contains(stem_of(term.key()))));
    };
    return condition.front().is("if when whenever once") &&
           std::ranges::none_of(condition.subspan(1), narrows) && std::ranges::any_of(condition, tells);
  }

  void add(Terms answer, Terms condition) {
    if (is_occasion(condition))
      found_.push_back({id_, answer_in(answer), tokens_in(condition), is_about_it(answer), side_ != nullptr});
  }

  Vocabulary& vocabulary_;
  QuestionId id_;
  const Question& question_;
  Stems name_;
  std::vector<Term> terms_;
  std::vector<Topic>& found_;
  const Term* side_ = nullptr;
  std::string if_side_;
};

}  // namespace

std::vector<Topic> topics_of(Vocabulary& vocabulary, Phrase sentence) {
  std::vector<Topic> found;
  if (sentence.empty() || sentence.size() > most_tokens) return found;
  for (const QuestionId id : vocabulary.program().questions.ids()) {
    const Question& question = vocabulary.program().questions[id];
    if (!question.to_umpire &&
        (question.parameters.size() == 1 || (!question.parameters.empty() && !question.patterns.empty())))
      TopicFinder(vocabulary, id, sentence, found).find();
  }
  return found;
}

bool has_questions_name(const Vocabulary& vocabulary, Terms terms) {
  const Program& program = vocabulary.program();
  vocabulary.reader().effort().spend(program.questions.size() * (Effort::of_a_value + terms.size()));
  Stems said;
  for (const Term& term : terms) said.insert(stem_of(term.key()));
  return std::ranges::any_of(program.questions, [&](const Question& question) {
    const Stems name = content_stems(question.name);
    return !question.to_umpire && name.size() > 1 && std::ranges::includes(said, name);
  });
}

bool opens_with_answer(Vocabulary& vocabulary, QuestionId id, Phrase sentence, bool is_near) {
  const std::vector<Term> terms = vocabulary.terms_of(sentence, id);
  const auto first = std::ranges::find_if_not(terms, &Term::is_empty_word);
  const auto condition = std::ranges::find(terms, Role::condition, &Term::role);
  // A name or a number would narrow the answer.
  if (first == terms.end() || std::any_of(terms.begin(), condition, [](const Term& term) {
        return term.is_particular() && !term.is_synonym && (term.is_capitalised() || !term.figure.empty());
      }))
    return false;
  const bool is_verdict = first->role == Role::yes || first->role == Role::no;
  return (is_verdict && (first->is_for_question || is_near)) ||
         content_stems(vocabulary.program().questions[id].name).contains(stem_of(first->key()));
}

int nearness(Vocabulary& vocabulary, QuestionId id, Phrase sentence) {
  const Question& question = vocabulary.program().questions[id];
  const std::vector<Term> terms = vocabulary.terms_of(sentence, id);
  const Stems name = content_stems(question.name);
  const auto words = std::ranges::count_if(name, [&](const std::string& stem) {
    return std::ranges::any_of(terms, [&](const Term& term) {
      return !term.is_empty_word() && term.role != Role::yes && term.stems.contains(stem);
    });
  });
  const auto is_choice = [&](const Term& term) {
    return std::ranges::any_of(term.names, [&](const Mention& each) {
      return each.referent->tag == Tag::enumeration &&
             vocabulary.fits(*each.referent, question.parameters.front().type) &&
             letters_of(each.referent->shown) == letters_of(term.tokens);
    });
  };
  const auto signs = words + std::ranges::count_if(terms, is_choice);
  // Of two names with the same words, the one that has no others.
  constexpr int weight_of_a_sign = 10;
  return signs == 0 ? 0 : static_cast<int>(weight_of_a_sign * signs - (std::ssize(name) - words));
}

}  // namespace muster::sheets
