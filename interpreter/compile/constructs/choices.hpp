// Going through the answers to a question one by one, where they can be listed.
#pragma once

#include <functional>
#include <vector>

#include "compile/core/body.hpp"

namespace muster {

bool has_listed_choices(const Parameter& answer);
/// `earlier` is the question's arguments, and the answers before this one.
Expr for_each_choice(Body& body, const Parameter& answer, const std::vector<Expr>& earlier,
                     const std::function<Expr(Expr value)>& inner);

/// The first of a form's answers that has neither listed choices nor a fallback, or null.
const Parameter* first_unlisted(const Question& question);
/// Each legal way to fill in a form that has no such answer. A fallback is tried before the choices.
Expr for_each_legal_form(Body& body, const Question& question, const std::vector<Expr>& arguments,
                         const std::function<Expr(std::vector<Expr> answers)>& inner);

}  // namespace muster
