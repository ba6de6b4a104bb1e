// Which of the questions that may come a sentence answers, when it names none.
#pragma once

#include <string>
#include <vector>

#include "game/sheets/wording/vocabulary.hpp"

namespace muster::sheets {

/// Words that may answer a question.
struct Topic {
  QuestionId question = absent;
  Phrase answer;
  Phrase occasion;  ///< "if attacked", which says no more than "if I am asked"; or empty
};

/// A question is known by a word of its name, by one of its choices, or by a synonym of "asked".
std::vector<Topic> topics_of(Vocabulary& vocabulary, Phrase sentence);

}  // namespace muster::sheets
