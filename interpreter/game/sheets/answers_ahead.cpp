// The part of AnswerLines that finds which of the questions still to come a sentence answers.
#include <algorithm>

#include "game/sheets/answers.hpp"
#include "game/sheets/wording/rewording.hpp"
#include "game/sheets/wording/sentences.hpp"
#include "game/sheets/wording/topics.hpp"

namespace muster::sheets {
namespace {

/// In tokens. Each is tried against every question.
constexpr std::size_t longest_sentence = 50;

bool is_bare_verdict(const SheetLine& answer) {
  return !answer.had_label && (answer.text == "yes" || answer.text == "no");
}

int greatest_of(const std::map<QuestionId, int>& signs) {
  int greatest = 0;
  for (const auto& [question, count] : signs) greatest = std::max(greatest, count);
  return greatest;
}

bool has_condition(Phrase sentence) {
  return std::ranges::any_of(
      sentence, [](const Token& token) { return english_at({&token, 1}).role == Role::condition; });
}

bool takes_any_words(const Question& question) {
  return question.parameters.size() == 1 && question.parameters.front().type->is(Tag::text) &&
         question.parameters.front().domain == absent;
}

}  // namespace

/// It asks which, if there are several.
SheetLine AnswerLines::only_answer(std::vector<SheetLine> fits, SheetLine::Kind kind) {
  const std::string always = kind == SheetLine::Kind::standing ? "always " : "";
  if (fits.size() > 1) {
    std::vector<std::string> readings;
    for (const SheetLine& answer : fits) readings.push_back(cited(always + answer.understood));
    return {.remark = "not an order",
            .notes = {"say which question this answers: " + listed(readings, "or")}};
  }
  SheetLine& answer = fits.front();
  answer.kind = kind;
  answer.understood = always + answer.understood + (always.empty() ? ", if asked this turn" : "");
  if (kind != SheetLine::Kind::answer) return answer;
  // The question may be open already, and the stored line then goes to that.
  const std::optional<SheetLine> now = to_open(answer.question(), tokens_of(answer.text), true);
  return now && !now->is_obeyed() ? *now : answer;
}

/// Those that account for every word.
std::vector<SheetLine> AnswerLines::plain_fits(Phrase sentence) {
  std::vector<SheetLine> fits;
  for (const QuestionId question : state_.program->questions.ids()) {
    const Question& form = state_.program->questions[question];
    // A text would swallow every line that has a condition, and its order with it.
    if (form.to_umpire || (takes_any_words(form) && has_condition(sentence))) continue;
    if (SheetLine answer = ahead(question, sentence, true); answer.is_obeyed() && answer.notes.empty())
      fits.push_back(std::move(answer));
  }
  return fits;
}

std::vector<SheetLine> AnswerLines::fits_by_topic(Phrase sentence) {
  const auto topics = [&](Vocabulary& vocabulary) { return topics_of(vocabulary, sentence); };
  std::vector<SheetLine> fits;
  std::size_t least_passed_over = 0;
  for (const Topic& topic : interpreter_.with_vocabulary(topics).value_or(std::vector<Topic>())) {
    SheetLine answer = ahead(topic.question, tokens_of(topic.answer), true);
    const std::size_t passed_over = answer.warning().size();
    // One sign of the question is too little, if there are words that it does not account for.
    if (!answer.is_obeyed() || (passed_over > 0 && (topic.occasion.empty() || !topic.is_about_it))) continue;
    if (fits.empty() || passed_over < least_passed_over) {
      fits.clear();
      least_passed_over = passed_over;
    }
    answer.notes.push_back(topic.occasion.empty() || topic.is_for_one_side
                               ? asking_to_check(written(sentence))
                               : cited(written(topic.occasion)) + " is taken to mean whenever you are asked");
    if (passed_over == least_passed_over && (fits.empty() || fits.back().form != answer.form))
      fits.push_back(std::move(answer));
  }
  return fits;
}

/// "Pay for riots and the like if it costs at most 20 gold": a yes or a no with words that are passed over.
std::vector<SheetLine> AnswerLines::rough_fits(Phrase sentence, const Nearness& signs) {
  std::vector<SheetLine> fits;
  const int nearest = greatest_of(signs);
  for (const QuestionId id : state_.program->questions.ids()) {
    const Question& question = state_.program->questions[id];
    const auto is_led = [&](Vocabulary& vocabulary) {
      return opens_with_answer(vocabulary, id, sentence, signs.at(id) > 0);
    };
    if (signs.at(id) < nearest || question.to_umpire || question.parameters.size() != 1 ||
        !question.parameters.front().type->is(Tag::boolean) ||
        !interpreter_.with_vocabulary(is_led).value_or(false))
      continue;
    if (SheetLine answer = ahead(id, sentence, true); answer.is_obeyed()) fits.push_back(std::move(answer));
  }
  return fits;
}

AnswerLines::Nearness AnswerLines::nearness_of(Phrase sentence) {
  Nearness signs;
  for (const QuestionId question : state_.program->questions.ids()) {
    const auto measure = [&](Vocabulary& vocabulary) { return nearness(vocabulary, question, sentence); };
    signs[question] = interpreter_.with_vocabulary(measure).value_or(0);
  }
  return signs;
}

/// Prefers the question whose own words are used, and then one that is open.
void AnswerLines::keep_nearest(std::vector<SheetLine>& fits, Phrase sentence, const Nearness& signs) const {
  // A bare yes or no would fit any question, so it is not for one that the sentence leaves out while it names
  // another.
  if (greatest_of(signs) > 0)
    std::erase_if(fits, [&](const SheetLine& fit) {
      return signs.at(fit.question()) == 0 && is_bare_verdict(fit) && fit.notes.empty();
    });
  if (fits.size() < 2) return;
  const auto rank = [&](const SheetLine& fit) {
    return std::pair(signs.at(fit.question()), !open_questions(fit.question()).empty());
  };
  const auto best = rank(std::ranges::max(fits, {}, rank));
  std::erase_if(fits, [&](const SheetLine& fit) { return rank(fit) < best; });
  if (fits.front().notes.empty()) fits.front().notes.push_back(asking_to_check(written(sentence)));
}

std::optional<SheetLine> AnswerLines::unasked(Phrase sentence, SheetLine::Kind kind) {
  if (sentence.size() > longest_sentence || is_labelled(sentence)) return std::nullopt;
  const auto [is_exclusive, rest] = exclusive_in(sentence);
  // A bare "yes" or "Capua" is for a question to come only if something says that it is.
  const bool looks_ahead = kind == SheetLine::Kind::standing || has_condition(rest);
  std::vector<SheetLine> fits = looks_ahead ? plain_fits(rest) : std::vector<SheetLine>();
  if (fits.empty()) fits = fits_by_topic(rest);
  if (looks_ahead || !fits.empty()) {
    const Nearness signs = nearness_of(rest);
    if (fits.empty()) fits = rough_fits(rest, signs);
    keep_nearest(fits, rest, signs);
  }
  for (SheetLine& fit : fits) {
    const bool is_named = letters_of(rest).find(names_[fit.form]) != std::string::npos;
    if (fit.notes.empty() && is_bare_verdict(fit) && !is_named)
      fit.notes.push_back(asking_to_check(written(rest)));
    const bool lacks_otherwise =
        fit.text.starts_with("yes if ") && fit.text.find(", otherwise ") == std::string::npos;
    if (is_exclusive && lacks_otherwise) {
      fit.text += ", otherwise no";
      fit.understood += ", otherwise no";
    } else if (rest.size() < sentence.size()) {
      return std::nullopt;
    }
  }
  if (!fits.empty()) return only_answer(std::move(fits), kind);

  const auto remark_in = [&](Vocabulary& vocabulary) { return closing_remark(vocabulary, sentence); };
  const Phrase remark = interpreter_.with_vocabulary(remark_in).value_or(Phrase());
  if (remark.empty()) return std::nullopt;
  std::optional<SheetLine> answer = unasked(Phrase(sentence.data(), remark.data() - 1), kind);
  if (answer) answer->notes.push_back(passing_over({std::string(written(remark))}));
  return answer;
}

std::optional<SheetLine> AnswerLines::beside_another(Phrase clause) {
  if (clause.size() > longest_sentence || is_labelled(clause)) return std::nullopt;
  std::vector<SheetLine> fits = plain_fits(clause);
  std::erase_if(fits, is_bare_verdict);
  if (fits.empty()) return std::nullopt;
  const Nearness signs = nearness_of(clause);
  std::erase_if(fits, [&](const SheetLine& fit) { return signs.at(fit.question()) == 0; });
  keep_nearest(fits, clause, signs);
  if (fits.size() != 1) return std::nullopt;
  fits.front().notes = {asking_to_check(written(clause))};
  return only_answer(std::move(fits), SheetLine::Kind::answer);
}

std::optional<SheetLine> AnswerLines::standing(Phrase sentence) {
  const Named named = question_named(sentence);
  if (named.question != absent) {
    SheetLine answer = ahead(named.question, named.rest, true);
    if (answer.is_obeyed() && (named.has_colon || answer.notes.empty()))
      return only_answer({answer}, SheetLine::Kind::standing);
  }
  return unasked(sentence, SheetLine::Kind::standing);
}

std::vector<SheetLine> AnswerLines::with_sequel(const SheetLine& answer, Phrase sentence) {
  const auto asks_for_a_thing = [&](QuestionId question) {
    const std::vector<Parameter>& answers = state_.program->questions[question].parameters;
    return !answers.empty() && answers.front().type->is(Tag::thing);
  };
  if (!answer.is_obeyed() || asks_for_a_thing(answer.question())) return {answer};
  const bool says_where = std::ranges::any_of(
      sentence, [](const Token& token) { return english_at({&token, 1}).cue == Cue::to; });
  const auto topics = [&](Vocabulary& vocabulary) { return topics_of(vocabulary, sentence); };
  for (const Topic& topic : interpreter_.with_vocabulary(topics).value_or(std::vector<Topic>())) {
    if (!topic.occasion.empty() || !asks_for_a_thing(topic.question)) continue;
    if (SheetLine sequel = ahead(topic.question, tokens_of(topic.answer), true);
        sequel.is_obeyed() && (sequel.notes.empty() || says_where) && sequel.text != "none")
      return {answer, only_answer({sequel}, SheetLine::Kind::answer)};
  }
  return {answer};
}

}  // namespace muster::sheets
