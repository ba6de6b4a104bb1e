// A `table` declaration as players look it up, with the chance of each row.
#pragma once

#include "report/document.hpp"
#include "rules/rule_set.hpp"

namespace muster {

/// How the table is used, and then its rows.
Blocks explain_table(const Node& table, const RuleSet& rules);

}  // namespace muster
