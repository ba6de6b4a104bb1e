// Documents for players, made of the author's prose and of what can be stated exactly from the rules.
#pragma once

#include "publish/rulebook/edition.hpp"

namespace muster {

// These hold no hidden data that the author has not disclosed, but they do explain rules that work in secret.
// Each throws a RuleError if the data or a chart fails.

Document rulebook(const Campaign& campaign, const Terms& terms, bool with_map);

/// What a player looks up in play: the turn, orders, prices, tables, the score and each @quick.
Document quick_reference(const Campaign& campaign, const Terms& terms);

/// The summary, the turn and the score.
Blocks rules_in_brief(const Campaign& campaign, const Terms& terms);

}  // namespace muster
