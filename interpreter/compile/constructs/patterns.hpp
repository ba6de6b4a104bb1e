// The text of a `reads`: words, {slots}, {flags: words}, [optional parts] and (either|or).
#pragma once

#include <vector>

#include "compile/core/compilation.hpp"
#include "grammar/ast/forms.hpp"

namespace muster {

Pattern parse_pattern(Compilation& compilation, ast::Pattern node, const std::vector<Parameter>& parameters);
/// Reports a `reads` that leaves out a parameter which is neither supplied nor optional.
void check_patterns_are_complete(Compilation& compilation, OrderId order, std::size_t supplied, Span offer);

bool is_in_every_pattern(const Form& form, int parameter);

}  // namespace muster
