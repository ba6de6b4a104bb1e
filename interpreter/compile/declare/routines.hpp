// Values, procedures, named dice and tables: whatever is called by name.
#pragma once

#include <string>
#include <vector>

#include "compile/core/compilation.hpp"

namespace muster {

void declare_routines(Compilation& compilation, Symbols& symbols, Routines& routines);
/// `bot` is whose routine it is, or absent.
int declare_routine(Compilation& compilation, Routines& routines, ast::Routine node, BotId bot);
/// The function that computes a value and writes down each step.
FunctionId declare_explanation(Compilation& compilation, int routine);
/// A pure function whose result is the expression `source`.
FunctionId declare_value(Compilation& compilation, const std::string& name, const Node& source,
                         std::vector<Named> parameters, const Type* result);
/// Names, types and fallbacks. Each fallback takes `context` and the parameters before it.
std::vector<Parameter> declare_parameters(Compilation& compilation, ast::ListOf<ast::Parameter> nodes,
                                          std::vector<Named> context);
std::vector<Named> names_of(const std::vector<Parameter>& parameters);

}  // namespace muster
