// An order is two functions made from the same checks: one says whether it is legal, the other runs it.
#pragma once

#include "compile/core/compilation.hpp"

namespace muster {

/// An order that is `agreed by` someone adds a question.
void declare_orders(Compilation& compilation, OrderCallables& orders, QuestionCallables& questions);

}  // namespace muster
