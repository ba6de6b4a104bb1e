// Which readings and numbers are the campaign's own, and not its source's.
#pragma once

#include <string>
#include <vector>

#include "compile/load/rule_set.hpp"
#include "publish/document/document.hpp"

namespace muster {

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
