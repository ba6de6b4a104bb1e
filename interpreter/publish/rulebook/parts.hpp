// The parts of a rulebook that have files of their own, and what they share.
#pragma once

#include "compile/load/rule_set.hpp"
#include "grammar/ast/forms.hpp"
#include "grammar/ast/routines.hpp"
#include "program/program.hpp"
#include "publish/document/document.hpp"

namespace muster {

/// How it is written, and its cost, limits and refusals.
Blocks explain_order(const Program& program, ast::Order order);
Blocks explain_question(const Program& program, ast::Question question);
/// How the table is used, and then its rows with their chances.
Blocks explain_table(ast::Table table, const RuleSet& rules);
/// Everything else that is written for players, by the file that it is in.
Blocks other_rules(const RuleSet& rules);

/// An order's usage, a line for each pattern.
std::string how_to_write(const Order& order);
/// Whether players write this parameter, and the rules do not supply it.
bool is_written(const Form& form, int parameter);
/// The campaign's own before those that it takes from elsewhere, and otherwise as written.
std::vector<const Node*> declarations_for_players(const RuleSet& rules);

/// Its ## comment, on one line.
std::string doc_of(const Node& node);
/// Its label, or else its name.
std::string title_of(const Node& node);
/// "the club", where the side's kind is Club.
std::string the_side(const Program& program);

}  // namespace muster
