// Costs and the ledger. A cost is taken apart into its amounts, so that one written out is never built.
#pragma once

#include <optional>
#include <vector>

#include "compile/core/body.hpp"
#include "grammar/ast/statements.hpp"

namespace muster {

/// One for each resource; a constant 0 for those that it surely lacks.
std::vector<Expr> amounts_of(Body& body, Sequence& sequence, Expr cost);
Expr make_cost(Body& body, std::vector<Expr> amounts);
Expr can_pay(Body& body, Expr payer, const std::vector<Expr>& amounts, Span span);
/// What the ledger says of a payment.
struct Reason {
  Expr text = nullptr;
  std::optional<std::vector<Expr>> told_to;  ///< sides; if not given, all who see the payment
};

/// Either party may be null. The payer must be able to pay.
Expr transfer(Body& body, Expr payer, Expr payee, const std::vector<Expr>& amounts, Reason reason, Span span);
Expr lower_gains(Body& body, ast::Gains node);
Expr lower_pays(Body& body, ast::Pays node);
Expr lower_charge(Body& body, ast::Charge node);

}  // namespace muster
