// Documents made from the rules themselves, so that they cannot drift from them.
#pragma once

#include <string>
#include <vector>

#include "compile/compiler.hpp"
#include "publish/document/document.hpp"

namespace muster {

/// For players. It holds no hidden data, but it does explain rules that work in secret.
Document rulebook(const Campaign& campaign, bool with_map);

/// The summary, the turn and the score.
Blocks rules_in_brief(const Campaign& campaign);

/// A `@ruling` or `@supplied`.
struct Ruling {
  bool supplied = false;
  std::string text;
  std::string subject;  ///< as "table Sea, row 6"
  std::string rule;     ///< the nearest @rule
  Span span;
};

/// All that apply once variants are laid, in order of file and position.
std::vector<Ruling> rulings_of(const RuleSet& rules);
Document rulings_document(const RuleSet& rules);

}  // namespace muster
