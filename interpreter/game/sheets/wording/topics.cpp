#include "game/sheets/wording/topics.hpp"

#include <algorithm>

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
        found_(found) {}

  void find() {
    const Terms all = terms_;
    const auto lead = std::ranges::find(all, Role::condition, &Term::role);
    if (lead == all.end()) {
      if (is_about_it(all)) found_.push_back({id_, tokens_in(all), {}});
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
    if (name_.empty() || std::ranges::any_of(terms, [](const Term& term) { return is_past(term.key()); }))
      return false;
    // Almost any remark would do for a yes.
    if (type->is(Tag::boolean)) return std::ranges::all_of(name_, has);
    return std::ranges::any_of(name_, has) || (terms.size() > 1 && std::ranges::any_of(terms, is_choice));
  }

  /// A name, a number or a word such as "bigger" would make it a real one.
  [[nodiscard]] bool is_occasion(Terms condition) const {
    const auto narrows = [&](const Term& term) {
      return term.is_particular() || term.role == Role::negation || term.role == Role::no ||
             term.role == Role::condition || (term.key().ends_with("er") && !term.is_synonym);
    };
    const auto tells = [&](const Term& term) {
      return term.stems.contains(stem_of("asked")) || (term.role == Role::content && term.has_any(name_));
    };
    return condition.front().is("if when whenever once") &&
           std::ranges::none_of(condition.subspan(1), narrows) && std::ranges::any_of(condition, tells);
  }

  void add(Terms answer, Terms condition) {
    if (is_occasion(condition)) found_.push_back({id_, tokens_in(answer), tokens_in(condition)});
  }

  Vocabulary& vocabulary_;
  QuestionId id_;
  const Question& question_;
  Stems name_;
  std::vector<Term> terms_;
  std::vector<Topic>& found_;
};

}  // namespace

std::vector<Topic> topics_of(Vocabulary& vocabulary, Phrase sentence) {
  std::vector<Topic> found;
  if (sentence.empty() || sentence.size() > most_tokens) return found;
  for (const QuestionId id : vocabulary.program().questions.ids()) {
    const Question& question = vocabulary.program().questions[id];
    if (!question.to_umpire && question.parameters.size() == 1)
      TopicFinder(vocabulary, id, sentence, found).find();
  }
  return found;
}

}  // namespace muster::sheets
