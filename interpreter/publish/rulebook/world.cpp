// What there is when a game opens: the sides, the map, the data and the settings.
#include <fmt/core.h>

#include <algorithm>

#include "engine/secrecy.hpp"
#include "engine/words/describe.hpp"
#include "game/sheets/usage.hpp"
#include "grammar/ast/world.hpp"
#include "publish/document/words.hpp"
#include "publish/map/reader.hpp"
#include "publish/map/renderer.hpp"
#include "publish/rulebook/parts.hpp"
#include "publish/view/world_tables.hpp"

namespace muster {
namespace {

const View& view_of(const Program& program, ast::Report chart) {
  return *std::ranges::find_if(program.views, [&](const View& view) {
    return view.role == View::Role::chart && view.name == chart.name();
  });
}

KindId kind_of(const Program& program, Entry entry) {
  const std::string& name = entry.node().text;
  return entry.node().is(Syntax::kind) ? find_named(program.kinds, name)
                                       : program.relations[find_named(program.relations, name)].kind;
}

/// The kinds or the relations that are in the book, and of which the author has made no chart.
std::vector<Entry> uncharted(const Program& program, const Outline& outline, Syntax sort) {
  std::vector<Entry> found = outline.entries();
  std::erase_if(found, [&](Entry entry) { return !entry.node().is(sort); });
  for (const Entry chart : outline.entries()) {
    const KindId charted = chart.node().is(Syntax::view) ? charted_kind(program, {chart.node()}) : absent;
    if (charted != absent)
      std::erase_if(found, [&](Entry entry) { return program.is_a(kind_of(program, entry), charted); });
  }
  return found;
}

/// What the headings mean, where the fields' prose says.
Blocks legend_of(Edition& edition, KindId kind, const std::vector<std::string>& shown) {
  Bullets legend;
  for (const FieldId id : edition.program().kinds[kind].fields) {
    const Field& field = edition.program().fields[id];
    if (!field.doc.empty() && std::ranges::count(shown, heading_for(field.name)) > 0)
      legend.items.push_back(heading_for(field.name) + ": " + on_one_line(edition.filled(field.doc)));
  }
  return legend.items.empty() ? Blocks{} : Blocks{std::move(legend)};
}

/// A count that is nought for everything is something still to come.
Table without_noughts(Table table) {
  for (std::size_t column = 1; column < table.columns.size(); ++column) {
    if (!std::ranges::all_of(table.rows, [&](const auto& row) { return row[column] == "0"; })) continue;
    for (auto& row : table.rows) row[column].clear();
  }
  return without_blank_columns(std::move(table));
}

Blocks kind_tables(Edition& edition, const Outline& outline, bool that_change) {
  const Lens lens = edition.opening();
  Document part;
  for (const Entry entry : uncharted(lens.program(), outline, Syntax::kind)) {
    const KindId kind = kind_of(lens.program(), entry);
    if (can_change(lens, kind) != that_change || (that_change && !lens.program().kinds[kind].reported))
      continue;
    const Table table = without_noughts(without_blank_columns(kind_table(lens, kind)));
    if (table.columns.size() < 2 || table.rows.empty()) continue;
    part.add(table);
    part.add_all(legend_of(edition, kind, table.columns));
  }
  return std::move(part.blocks);
}

/// What one link has, as "miles 3" and "bridge".
std::vector<std::string> link_details(const Lens& lens, KindId kind, Word link) {
  std::vector<std::string> details;
  for (const FieldId id : lens.program().kinds[kind].fields) {
    const Field& field = lens.program().fields[id];
    const std::string value =
        field.offset > link_to && is_written_field(field) ? lens.text(lens.field(link, field)) : "";
    if (value.empty() || value == "0") continue;
    if (field.type->is(Tag::boolean)) {
      details.push_back(spaced(field.name));
    } else {
      details.push_back(field.type->is(Tag::enumeration) ? value : spaced(field.name) + " " + value);
    }
  }
  return details;
}

Table neighbours_table(const Lens& lens, Entry entry) {
  const Relation& relation =
      lens.program().relations[find_named(lens.program().relations, entry.node().text)];
  std::map<std::string, std::vector<std::string>> beside;
  for (const Word link : visible_things(lens.state, relation.kind, the_public)) {
    const Word from = lens.state.world.at(link, link_from);
    const Word to = lens.state.world.at(link, link_to);
    if (!lens.sees(from) || !lens.sees(to)) continue;
    const auto name = [&](Word thing) { return name_of(lens.state, thing, the_public); };
    const std::vector<std::string> details = link_details(lens, relation.kind, link);
    const std::string detail = details.empty() ? "" : " (" + join(details, ", ") + ")";
    beside[name(from)].push_back(name(to) + detail);
    if (!relation.directed) beside[name(to)].push_back(name(from) + detail);
  }
  const KindId ends = lens.program().fields[relation.neighbours].kind;
  Table table{.columns = {heading_for(lens.program().kinds[ends].name), title_of(entry.node())}};
  for (auto& [name, others] : beside) {
    std::ranges::sort(others);
    table.rows.push_back({name, join(others, ", ")});
  }
  return table;
}

Table opening_states(Edition& edition, const Outline& outline) {
  const Lens lens = edition.opening();
  Table table;
  for (const Entry entry : outline.entries()) {
    if (!entry.node().is(Syntax::state)) continue;
    const GlobalId id = find_named(lens.program().globals, entry.node().text);
    const Global& state = lens.program().globals[id];
    if (!state.reported || !state.secrecy.is_public()) continue;
    const std::string value = lens.text({lens.state.world.globals[id], state.type});
    if (!value.empty() && value != "0") table.rows.push_back({heading_for(state.name), value});
  }
  return table;
}

}  // namespace

Paragraph players_and_sides(Edition& edition) {
  const Seating& seating = edition.program().seating;
  State& state = edition.opening().state;
  std::vector<std::string> names;
  for (const SideId side : state.sides()) names.push_back(name_of(state, state.side_thing(side), the_public));
  const std::string seats = seating.fewest == seating.most
                                ? counted(seating.most, "player")
                                : fmt::format("{} to {} players", seating.fewest, seating.most);
  const bool has_all = names.size() == seating.things.size();
  return {
      fmt::format("It is for {}{}. {} {}.", seats, seating.is_open ? ", who may join at any time" : "",
                  has_all ? "The sides are" : fmt::format("This book is for a game with {}:", names.size()),
                  in_a_series(names))};
}

Blocks opening_map(Edition& edition) {
  const Lens lens = edition.opening();
  try {
    const GameMap map = read_map(lens.state, edition.rules(), the_public);
    return map.places.empty() ? Blocks{} : Blocks{MapRenderer().draw(map)};
  } catch (const RuleError&) {
    return {};
  }
}

Blocks neighbours(Edition& edition, const Outline& outline) {
  const Lens lens = edition.opening();
  Document part;
  for (const Entry relation : uncharted(lens.program(), outline, Syntax::relation))
    part.add_all(unless_empty(neighbours_table(lens, relation)));
  return std::move(part.blocks);
}

Blocks starting_position(Edition& edition, const Outline& outline) {
  Document part{.blocks = unless_empty(opening_states(edition, outline))};
  part.add_all(kind_tables(edition, outline, true));
  if (!part.blocks.empty() && !edition.is_set_up())
    part.add(Paragraph{"This is how things stand before the first dice or choices of the setting up.", true});
  return std::move(part.blocks);
}

Blocks fixed_data(Edition& edition, const Outline& outline) {
  Table figures{.caption = "Figures"};
  for (const Entry entry : outline.entries()) {
    const Node& node = entry.node();
    if (!node.is(Syntax::value) || entry.is_placed || outline.is_quoted(node)) continue;
    const std::optional<VisibleValue> value = edition.constant(&node);
    if (value &&
        (value->type->is_number() || value->is(Tag::date) || value->is(Tag::cost) || value->is(Tag::dice)))
      figures.rows.push_back({title_of(node), edition.words(*value)});
  }
  Document part{.blocks = unless_empty(std::move(figures))};
  part.add_all(kind_tables(edition, outline, false));
  return std::move(part.blocks);
}

Table settings_table(Edition& edition, const Outline& outline) {
  const Program& program = edition.program();
  Table settings{.columns = {"Setting", "In this book", "May be", "Meaning"}};
  for (const Entry entry : outline.entries()) {
    if (!entry.node().is(Syntax::setting)) continue;
    const GlobalId id = find_named(program.globals, entry.node().text);
    const Type* type = program.globals[id].type;
    settings.rows.push_back({title_of(entry.node()),
                             edition.words({edition.opening().state.world.globals[id], type}),
                             expected_of(program, type), edition.line_of(entry.node())});
  }
  return without_blank_columns(std::move(settings));
}

KindId charted_kind(const Program& program, ast::Report chart) {
  const Type* row = program.functions[view_of(program, chart).rows].result->item;
  return row != nullptr && row->is(Tag::thing) ? row->kind() : absent;
}

Table chart_of(Edition& edition, ast::Report chart) {
  constexpr std::int64_t steps_for_a_cell = 100;
  const Lens lens = edition.opening();
  const View& view = view_of(edition.program(), chart);
  try {
    lens.state.spend(steps_for_a_cell * std::ssize(lens.rows(view)) * std::ssize(view.columns));
  } catch (RuleError& error) {
    error.calls.push_back({"the chart", view.span});
    throw;
  }
  return without_blank_columns(view_table(lens, view));
}

}  // namespace muster
