// The passes that turn declarations into the Program's tables and promise its functions, in the order
// that they run. No function may be built until `declare_hooks` is done.
#pragma once

#include <string>
#include <vector>

#include "compile/lower.hpp"

namespace muster {

/// The names of types and states, so that any declaration may use any other (types.cpp).
void declare_type_names(Compilation& compilation);
/// Kinds' parents and fields, relations, and the rows of things (kinds.cpp).
void declare_kinds(Compilation& compilation);
/// Records' fields, states, settings and decks (types.cpp).
void declare_types(Compilation& compilation);
/// The data's things and sides, and the function that fills them in (data.cpp).
void declare_data(Compilation& compilation);
void declare_routines(Compilation& compilation);
void declare_effects(Compilation& compilation);
void declare_questions(Compilation& compilation);
void declare_orders(Compilation& compilation);
/// The calendar, phases, endings and scores (turn.cpp).
void declare_turn(Compilation& compilation);
void declare_bots(Compilation& compilation);
/// Events, and the targets of `modify`, `on` and `forbid` (triggers.cpp).
void declare_hooks(Compilation& compilation);
/// Inferred types, settings' values and secrecy (types.cpp, kinds.cpp).
void complete_types(Compilation& compilation);
void complete_kinds(Compilation& compilation);
/// Which sides may be played, and by how many (bots.cpp).
void declare_seating(Compilation& compilation);
void declare_views(Compilation& compilation);
void declare_scenarios(Compilation& compilation);
/// Once every function is built: what bots may call, what phases collect, and warnings (review.cpp).
void review(Compilation& compilation);

// Shared between the passes.

/// Names, types and fallbacks. Each fallback takes `context` and the parameters before it.
std::vector<Parameter> declare_parameters(Compilation& compilation, const Nodes& nodes,
                                          std::vector<Named> context);
std::vector<Named> names_of(const std::vector<Parameter>& parameters);
/// A pure function whose result is the expression `source`.
int promise_value(Compilation& compilation, const std::string& name, const Node& source,
                  std::vector<Named> parameters, const Type* result);
int declare_routine(Compilation& compilation, const Node& node, int bot);
/// The function that computes a value and writes down each step.
int promise_explanation(Compilation& compilation, int routine);
/// `self` is null for a state, which has none.
Secrecy declare_secrecy(Compilation& compilation, const Node& owner, const Type* self);
/// The statements that end every effect whose time is up.
Expr expire_effects(Body& body);
/// A datum as a value of a type (data_values.cpp).
Expr lower_datum(Body& body, const Datum& datum, const Type* type);
/// The items of a list, or of a scalar with commas.
std::vector<Datum> items_of(const Datum& datum);

}  // namespace muster
