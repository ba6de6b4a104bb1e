// What the headings of a spreadsheet may mean, going by the declarations alone.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "compile/load/rule_set.hpp"

namespace muster {

/// A kind or a relation.
struct TableSubject {
  std::string name;
  bool is_relation = false;
  std::vector<std::string> fields;  ///< a kind's has its ancestors' and its relations too

  /// The field that it names, or empty. "Cost (gold)" names `cost_gold`, or failing that `cost`.
  [[nodiscard]] std::string field_headed(std::string_view heading) const;
};

/// Nothing if there is none of that name, in any letter case.
std::optional<TableSubject> subject_called(const RuleSet& rules, std::string_view name);

/// In lower case, with `_` between its words and no punctuation.
std::string as_a_name(std::string_view heading);

}  // namespace muster
