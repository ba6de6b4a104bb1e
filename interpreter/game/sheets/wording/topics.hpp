// Which of the questions that may come a sentence answers, when it names none.
#pragma once

#include <string>
#include <vector>

#include "game/sheets/wording/vocabulary.hpp"

namespace muster::sheets {

/// Words that may answer a question.
struct Topic {
  QuestionId question = absent;
  std::string answer;  ///< if it named a side, with the condition that says as much in place of the name
  Phrase occasion;     ///< "if attacked", which says no more than "if I am asked"; or empty
  bool is_about_it = false;  ///< the answer would tell its question even without that
  bool is_for_one_side = false;
};

/// A question is known by a word of its name, by one of its choices, or by a synonym of "asked".
std::vector<Topic> topics_of(Vocabulary& vocabulary, Phrase sentence);

/// Whether it has every word of a question's name, of two words or more.
bool has_questions_name(const Vocabulary& vocabulary, Terms terms);

/// Whether it begins with a yes, a no or a word of the question's name, so that nothing unknown can govern
/// that. A plain yes or no counts only if the sentence `is_near` to the question.
bool opens_with_answer(Vocabulary& vocabulary, QuestionId question, Phrase sentence, bool is_near);

/// Greater the more that a sentence has of the question's own words.
int nearness(Vocabulary& vocabulary, QuestionId question, Phrase sentence);

}  // namespace muster::sheets
