// The lines of a sheet that answer questions: those open now, ahead of time, or as standing orders.
#pragma once

#include <map>
#include <optional>
#include <set>

#include "game/sheets/sheet.hpp"
#include "game/sheets/wording/interpreter.hpp"

namespace muster::sheets {

class AnswerLines {
 public:
  AnswerLines(State& state, const SheetContext& context, Effort& effort, Interpreter& interpreter);

  /// "answer QUESTION: ...", "always QUESTION: ..." or "cancel QUESTION".
  std::optional<SheetLine> by_keyword(Phrase line);
  /// "QUESTION: ...", or a line in the words of a question's pattern. It may be an error.
  std::optional<SheetLine> by_question(Phrase line);
  /// A line that is nothing but the answer to an open question, or the error that it makes as one.
  std::optional<SheetLine> bare(Phrase line);
  /// The same in the player's own words. It is an error if it would answer either of two questions.
  std::optional<SheetLine> worded(Phrase line);
  /// Why a line does not answer the first open question; nothing if none is open.
  std::optional<SheetLine> as_answer(Phrase line) { return to_open(absent, line, true); }
  /// An order that accepts the very offer that is being put, as the yes that it is.
  std::optional<SheetLine> as_consent(const SheetLine& order);

  // These four are in answers_ahead.cpp.
  /// A sentence that names no question but answers just one of those that may come: "Give battle if
  /// attacked".
  std::optional<SheetLine> unasked(Phrase sentence, SheetLine::Kind kind);
  /// In "Recall them and retreat", one word of a question's own is enough, though not for a yes.
  std::optional<SheetLine> beside_another(Phrase clause);
  /// What is left of a sentence without its "always" or "from now on", as a standing answer.
  std::optional<SheetLine> standing(Phrase sentence);
  /// "Retreat to Capua" may also answer the next question, which is where to.
  std::vector<SheetLine> with_sequel(const SheetLine& answer, Phrase sentence);

  /// Even one that the question refuses.
  bool is_answer_ahead(Phrase sentence) {
    return unasked(sentence, SheetLine::Kind::answer).value_or(SheetLine()).kind != SheetLine::Kind::ignored;
  }

  /// Each open question takes one line of a sheet.
  void claim(const SheetLine& line) { answered_.insert(line.request); }
  [[nodiscard]] bool names_question(Phrase line) const { return question_named(line).question != absent; }
  /// Whether it begins "QUESTION:" or "always QUESTION:", and so can be no answer to any other.
  [[nodiscard]] bool is_labelled(Phrase line) const;
  /// What follows the name of a question, or all of a line that names none.
  [[nodiscard]] Phrase without_question(Phrase line) const {
    const Named named = question_named(line);
    return named.question != absent ? named.rest : line;
  }

 private:
  struct Named {
    QuestionId question = absent;
    Phrase rest;
    bool has_colon = false;
  };

  [[nodiscard]] Named question_named(Phrase line) const;
  [[nodiscard]] Named question_worded(Phrase line) const;
  [[nodiscard]] std::vector<const Request*> open_questions(QuestionId question) const;
  SheetLine to_request(const Request& request, Phrase text, bool in_own_words);
  std::optional<SheetLine> to_open(QuestionId question, Phrase text, bool in_own_words);
  SheetLine ahead(QuestionId question, Phrase text, bool in_own_words);
  SheetLine only_answer(std::vector<SheetLine> fits, SheetLine::Kind kind);
  SheetLine answer(const Named& named);
  std::vector<SheetLine> plain_fits(Phrase sentence);
  std::vector<SheetLine> fits_by_topic(Phrase sentence);
  /// How near a sentence is to each question.
  using Nearness = std::map<QuestionId, int>;
  Nearness nearness_of(Phrase sentence);
  std::vector<SheetLine> rough_fits(Phrase sentence, const Nearness& signs);
  void keep_nearest(std::vector<SheetLine>& fits, Phrase sentence, const Nearness& signs) const;
  [[nodiscard]] SheetLine cancellation(Phrase what) const;

  State& state_;
  const SheetContext& context_;
  Effort& effort_;
  Interpreter& interpreter_;
  ValueReader ahead_;
  std::map<int, ValueReader> readers_;  ///< by request, since each may offer names that are otherwise hidden
  std::vector<std::string> names_;      ///< the letters of each question's name
  std::vector<std::pair<QuestionId, const Pattern*>> worded_;  ///< questions' patterns that open with words
  std::set<int> answered_;
};

}  // namespace muster::sheets
