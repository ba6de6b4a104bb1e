#include "publish/rulebook/review.hpp"

#include <algorithm>

#include "publish/map/review.hpp"
#include "publish/rulebook/parts.hpp"

namespace muster {
namespace {

/// Works out all that the author wrote, which leaves its faults in the edition's warnings.
void try_out(Edition& edition, const Outline& outline) {
  for (const auto& [text, parts] : edition.figures().prose) edition.filled(text);
  for (const Entry entry : outline.entries()) {
    const Node& node = entry.node();
    const bool has_example = std::ranges::any_of(ast::notes_of(node).to_vector(), &ast::Note::is_example);
    if (node.is(Syntax::order) && has_example) examples_of(edition, ast::Order{node});
    if (node.is(Syntax::condition) && has_example) examples_of(edition, ast::SheetCondition{node});
    if (node.is(Syntax::question) && has_example) example_answers(edition, {node});
    if (node.is(Syntax::view)) chart_of(edition, {node});
  }
}

/// Until its setup is over a map may well fail, as where it asks for what the dice have yet to deal.
void try_map(Edition& edition, Diagnostics& diagnostics) try {
  review_map(edition.opening().state, edition.rules(), diagnostics);
} catch (const RuleError&) {
  return;
}

}  // namespace

void review_rulebook(const Campaign& campaign, bool wants_prose, Diagnostics& diagnostics) {
  Edition edition(campaign, {});
  try {
    const Outline outline(edition);
    for (const Unexplained& rule : wants_prose ? unexplained_rules(outline) : std::vector<Unexplained>()) {
      diagnostics.warning(
          rule.span, "the rulebook does not explain " + rule.what,
          "Write a ## comment above it. If players need not know of it, put it under `chapter none`.");
    }
    try_out(edition, outline);
    try_map(edition, diagnostics);
  } catch (const RuleError& error) {
    Diagnostic failure = error.diagnostic();
    failure.severity = Severity::warning;
    diagnostics.add(std::move(failure));
  }
  for (Diagnostic& warning : edition.warnings().sorted()) diagnostics.add(std::move(warning));
}

}  // namespace muster
