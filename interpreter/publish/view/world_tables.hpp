// Tables of things as one viewer sees them, for reports and for the rulebook.
#pragma once

#include <string>
#include <string_view>

#include "publish/document/document.hpp"
#include "publish/view/lens.hpp"

namespace muster {

/// "high_tide" as "High tide".
std::string heading_for(std::string_view name);

/// Whether a plain table has a column for it.
bool is_written_field(const Field& field);

/// A kind of which nothing can change is part of the rules, not of the situation.
bool can_change(const Lens& lens, KindId kind);

/// A `report` or a `chart`.
Table view_table(const Lens& lens, const View& view);

/// The things of exactly that kind, with every field that the viewer sees. Whose each is and where it is `at`
/// may be asked for even if they are `unreported`.
Table kind_table(const Lens& lens, KindId kind, bool with_whereabouts = false);

}  // namespace muster
