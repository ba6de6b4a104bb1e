// A question is a function that gets a legal answer: from the only choice, a person, a bot or the default.
#pragma once

#include "compile/core/body.hpp"

namespace muster {

void declare_questions(Compilation& compilation, QuestionCallables& questions);
/// Adds the question that is put to whoever must agree to an order.
void declare_consent(Compilation& compilation, QuestionCallables& questions, OrderId order);

/// The answer. If none is legal, the statement's `else` runs, or the game fails.
Expr put_question(Body& body, QuestionId index, const std::vector<Expr>& arguments);

}  // namespace muster
