// The lines of a sheet that answer questions: those open now, ahead of time, or as standing orders.
#pragma once

#include <map>
#include <optional>
#include <set>

#include "game/sheets/sheet.hpp"
#include "game/sheets/values/values.hpp"

namespace muster::sheets {

class AnswerLines {
 public:
  AnswerLines(State& state, const SheetContext& context, Effort& effort);

  /// "answer QUESTION: ...", "always QUESTION: ..." or "cancel QUESTION".
  std::optional<SheetLine> by_keyword(Phrase line);
  /// "QUESTION: ...", or a line in the words of a question's pattern. It may be an error.
  std::optional<SheetLine> by_question(Phrase line);
  /// A line that is nothing but the answer to an open question, or the error that it makes as one.
  std::optional<SheetLine> bare(Phrase line);
  /// Each open question takes one line of a sheet.
  void claim(const SheetLine& line) { answered_.insert(line.request); }

 private:
  struct Mention {
    QuestionId question = absent;
    Phrase rest;
    bool has_colon = false;
  };

  [[nodiscard]] Mention question_named(Phrase line) const;
  [[nodiscard]] Mention question_worded(Phrase line) const;
  std::optional<SheetLine> to_open(QuestionId question, Phrase text);
  SheetLine ahead(QuestionId question, Phrase text);
  SheetLine answer(const Mention& mention);
  [[nodiscard]] SheetLine cancellation(Phrase what) const;

  State& state_;
  const SheetContext& context_;
  Effort& effort_;
  ValueReader ahead_;
  std::map<int, ValueReader> readers_;  ///< by request, since each may offer names that are otherwise hidden
  std::vector<std::string> names_;      ///< the letters of each question's name
  std::vector<std::pair<QuestionId, const Pattern*>> worded_;  ///< questions' patterns that open with words
  std::set<int> answered_;
};

}  // namespace muster::sheets
