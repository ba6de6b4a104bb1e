#include "publish/map/rows.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "publish/document/words.hpp"

namespace muster {

bool MapRow::has(std::string_view column) const { return find_named(view.columns, column) != absent; }

Span MapRow::span_of(std::string_view column) const {
  return has(column) ? lens.program().functions[view.columns[find_named(view.columns, column)].function].span
                     : view.span;
}

VisibleValue MapRow::cell(std::string_view column) const {
  const int index = find_named(view.columns, column);
  return index == absent ? VisibleValue{} : lens.cell(view.columns[index], value);
}

std::string MapRow::text(std::string_view column) const { return on_one_line(lens.text(cell(column))); }

std::vector<std::string> MapRow::texts(std::string_view column) const {
  const VisibleValue whole = cell(column);
  std::vector<std::string> all;
  if (!whole.is(Tag::list)) all.push_back(lens.text(whole));
  for (const Word item : whole.is(Tag::list) ? lens.state.world.arena.copy(whole.value) : std::vector<Word>())
    all.push_back(lens.text({item, whole.type->item}));
  std::erase(all, "");
  return all;
}

std::optional<Point> point_in(const Lens& lens, VisibleValue list) {
  if (!list.is(Tag::list) || !list.type->item->is(Tag::integer)) return std::nullopt;
  const auto items = lens.state.world.arena.items(list.value);
  if (items.size() != 2 || items[0] == none || items[1] == none) return std::nullopt;
  return Point{static_cast<double>(items[0]), static_cast<double>(items[1])};
}

void review_map_names(const Program& program, Diagnostics& warnings) {
  static const std::map<std::string, std::vector<std::string>> columns = {
      {"places", {"at", "location", "covers", "owner", "label", "detail", "shape"}},
      {"lines", {"from", "to", "label", "style"}},
      {"edges", {"from", "to", "style"}},
      {"counters", {"at", "toward", "owner", "label", "shape", "seen"}},
      {"moves", {"from", "to", "owner", "label"}},
      {"marks", {"at", "from", "sign", "owner", "label"}},
      {"sides", {"colour", "initials"}}};
  const auto advice = [](const std::string& word, const std::vector<std::string>& known) {
    return after_lead(did_you_mean(word, known), "It has " + in_a_series(known) + ".");
  };
  std::vector<std::string> names;
  names.reserve(columns.size());
  for (const auto& [name, known] : columns) names.push_back(name);
  for (const View& view : program.views) {
    if (view.role != View::Role::map) continue;
    if (!columns.contains(view.name)) {
      warnings.warning(view.span, "a map has no " + view.name + ", so these are not drawn",
                       advice(view.name, names));
      continue;
    }
    for (const Column& column : view.columns) {
      if (std::ranges::count(columns.at(view.name), column.name) > 0) continue;
      warnings.warning(program.functions[column.function].span,
                       fmt::format("`map {}` has no column called {}", view.name, column.name),
                       advice(column.name, columns.at(view.name)));
    }
  }
}

}  // namespace muster
