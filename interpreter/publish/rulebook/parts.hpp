// What Muster itself writes in a rulebook. Each part states only what is the same in every game.
#pragma once

#include "grammar/ast/forms.hpp"
#include "grammar/ast/routines.hpp"
#include "grammar/ast/turn.hpp"
#include "publish/rulebook/outline.hpp"

namespace muster {

/// Stands for a figure that play can change.
inline constexpr const char* varies = "varies";

// forms.cpp

Blocks order_entry(Edition& edition, ast::Order order);
Blocks question_entry(Edition& edition, ast::Question question);
Blocks condition_entry(Edition& edition, ast::SheetCondition condition);
/// Each order in a line: an example, and its cost.
Table order_list(Edition& edition, const Outline& outline);
/// The parameter of that name, in words: its kind if it has one.
std::string called(const Program& program, const Parameter& parameter);

// examples.cpp

/// The author's, if any of them reads as the order, and otherwise made up. Warns of those that do not.
std::vector<std::string> examples_of(Edition& edition, ast::Order order);
/// Likewise, of what follows the question's name in a sheet.
std::vector<std::string> example_answers(Edition& edition, ast::Question question);
/// Likewise, of what follows "if".
std::vector<std::string> examples_of(Edition& edition, ast::SheetCondition condition);
/// All that a parameter may be, if that is the same all game and is a short list. `domain` may be null.
std::optional<std::vector<Word>> fixed_choices(Edition& edition, const Type* type, const Node* domain);

// prices.cpp

/// As "30 gold each"; empty if it is free.
std::string cost_in_words(Edition& edition, ast::Order order);
Blocks price_list(Edition& edition, const Outline& outline);

// tables.cpp

/// Its rows, with their chances. The caption says what is rolled.
Table table_of(Edition& edition, ast::Table table);

// turn.cpp

/// The calendar, and the phases that these settings have.
Blocks turn_order(Edition& edition, const Outline& outline);
/// Whether these settings have it at all.
bool is_ever_played(Edition& edition, PhaseId phase);
Blocks sheet_advice(const Program& program);
Table score_table(Edition& edition, ast::Score score);

// world.cpp

Paragraph players_and_sides(Edition& edition);
/// Nothing if it needs the whole setup to have run.
Blocks opening_map(Edition& edition);
Blocks neighbours(Edition& edition, const Outline& outline);
Blocks starting_position(Edition& edition, const Outline& outline);
Blocks fixed_data(Edition& edition, const Outline& outline);
Table settings_table(Edition& edition, const Outline& outline);
/// Of its rows; absent if they are not things.
KindId charted_kind(const Program& program, ast::Report chart);
Table chart_of(Edition& edition, ast::Report chart);

// rulings.cpp

Blocks rulings_by_chapter(const RuleSet& rules, const Outline& outline);

// unexplained.cpp

/// A rule that players need, and that has no prose.
struct Unexplained {
  Span span;
  std::string what;  ///< as "the order Recruit"
};

std::vector<Unexplained> unexplained_rules(const Outline& outline);

}  // namespace muster
