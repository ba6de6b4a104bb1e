// What a question says: its prompt, and the lines of that with which it briefs other sides.
#pragma once

#include "compile/core/body.hpp"
#include "grammar/ast/forms.hpp"

namespace muster {

/// A side, or none for the umpire.
Expr lower_addressee(Body& body, ast::Question question);

Expr lower_prompt(Body& body, ast::Question question);

/// For Question::briefing.
FunctionId declare_briefing(Compilation& compilation, ast::Question question,
                            const std::vector<Named>& context);

}  // namespace muster
