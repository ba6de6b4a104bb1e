// Messages and sightings, and the check that they put no secret directly before the wrong side.
#pragma once

#include "compile/core/body.hpp"
#include "grammar/ast/statements.hpp"

namespace muster {

Expr as_audience(Body& body, Expr sides, Span span);
Expr everyone_as_audience(Body& body);
/// A side, or none for the umpire.
Expr lower_side(Body& body, const Node& node);
Expr lower_say(Body& body, ast::Say node);
Expr lower_mark(Body& body, ast::Mark node);
Expr lower_reveal(Body& body, ast::Reveal node);
Expr lower_forget(Body& body, ast::Forget node);
Expr lower_known(Body& body, ast::Call call);
Expr disclose(Body& body, Expr value);
/// Whether it reads a field or state that may be hidden, itself and not through a call or `disclose`.
bool reads_a_secret(Expr shown);
/// Reports a hidden field that `shown` puts before `hearer`; null for everyone.
void check_for_leaks(Body& body, Expr shown, Expr hearer);

}  // namespace muster
