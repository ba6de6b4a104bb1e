// One row of a `map` declaration, as a reader sees it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "publish/view/lens.hpp"
#include "support/geometry.hpp"

namespace muster {

/// A column that the declaration lacks is blank.
struct MapRow {
  const Lens& lens;
  const View& view;
  Word value;

  [[nodiscard]] const Type* type() const { return lens.program().functions[view.rows].result->item; }
  /// None if its rows are not things.
  [[nodiscard]] Word thing() const { return type()->is(Tag::thing) ? value : none; }

  [[nodiscard]] bool has(std::string_view column) const;
  [[nodiscard]] Span span_of(std::string_view column) const;
  [[nodiscard]] VisibleValue cell(std::string_view column) const;
  [[nodiscard]] std::string text(std::string_view column) const;
  /// Each item of a list, or else the one text if it is not blank.
  [[nodiscard]] std::vector<std::string> texts(std::string_view column) const;
  [[nodiscard]] int owner() const { return lens.side(cell("owner")); }
};

/// From a list of two numbers.
std::optional<Point> point_in(const Lens& lens, VisibleValue list);

/// Warns of the `map` declarations, and the columns of them, that mean nothing.
void review_map_names(const Program& program, Diagnostics& warnings);

}  // namespace muster
