#include "publish/map/review.hpp"

#include "grammar/ast/statements.hpp"
#include "publish/map/reader.hpp"
#include "publish/map/rows.hpp"
#include "publish/map/survey/agreement.hpp"

namespace muster {
namespace {

/// A sign that is worked out in play cannot be known yet.
void review_signs(const Node& node, MapVocabulary& vocabulary) {
  if (const std::optional mark = ast::as<ast::Mark>(node))
    vocabulary.sign(ast::plain_text(mark->sign()), mark->sign().span);
  for (const Node& child : node.children) review_signs(child, vocabulary);
}

}  // namespace

void review_map(State& state, const RuleSet& rules, Diagnostics& warnings) {
  review_map_names(*state.program, warnings);
  MapVocabulary vocabulary(rules, warnings);
  for (const Declaration& declaration : rules.declarations) review_signs(declaration.node, vocabulary);

  const GameMap map = read_map(state, rules, the_umpire);
  for (Diagnostic& warning : map.warnings.sorted()) warnings.add(std::move(warning));
  // A sketch is made up from the lines, so it has nothing to disagree with.
  if (map.places.empty() || source_of(map) == Geography::Source::sketch) return;
  const Geography geography = survey(map);
  for (Diagnostic& warning : geography.warnings.sorted()) warnings.add(std::move(warning));
  review_borders(map, geography, warnings);
}

}  // namespace muster
