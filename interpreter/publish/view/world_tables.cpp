#include "publish/view/world_tables.hpp"

#include <algorithm>

#include "engine/secrecy.hpp"
#include "engine/words/describe.hpp"
#include "program/names.hpp"
#include "support/text.hpp"

namespace muster {

bool is_written_field(const Field& field) {
  return field.reported && (field.role == Field::Role::plain || field.role == Field::Role::resource);
}

std::string heading_for(std::string_view name) { return capitalised(name_in_words(name)); }

Table view_table(const Lens& lens, const View& view) {
  Table table{.caption = view.name};
  for (const Column& column : view.columns) {
    table.columns.push_back(column.name);
    table.holds_text.push_back(lens.program().functions[column.function].result->is(Tag::thing));
  }
  for (const Word row : lens.rows(view)) {
    auto& cells = table.rows.emplace_back();
    for (const Column& column : view.columns) cells.push_back(lens.text(lens.cell(column, row)));
  }
  return table;
}

bool can_change(const Lens& lens, KindId kind) {
  const Program& program = lens.program();
  const auto changes = [&](FieldId field) {
    const Field& declared = program.fields[field];
    return is_written_field(declared) && (declared.assigned || declared.role == Field::Role::resource);
  };
  const auto made_in_play = [&](Word thing) { return serial_of(thing) > std::ssize(program.things); };
  const auto& fields = program.kinds[kind].fields;
  const auto things = visible_things(lens.state, kind, lens.viewer);
  return std::any_of(fields.begin(), fields.end(), changes) ||
         std::any_of(things.begin(), things.end(), made_in_play);
}

Table kind_table(const Lens& lens, KindId kind, bool with_whereabouts) {
  const Program& program = lens.program();
  std::vector<const Field*> fields;
  Table table{.columns = {heading_for(program.kinds[kind].name)}, .holds_text = {true}};
  for (const FieldId index : program.kinds[kind].fields) {
    const Field& field = program.fields[index];
    const bool is_whereabouts = field.role == Field::Role::plain && field.type->is(Tag::thing) &&
                                (&field == owner_field(program, kind) || field.name == "at");
    if (!(is_written_field(field) || (with_whereabouts && is_whereabouts)) || is_position(field)) continue;
    fields.push_back(&field);
    table.columns.push_back(capitalised(words_for_name(field)));
    table.holds_text.push_back(field.type->is(Tag::thing));
  }
  for (const Word thing : visible_things(lens.state, kind, lens.viewer)) {
    if (lens.state.world.kind_of(thing) != kind) continue;
    auto& row = table.rows.emplace_back(1, name_of(lens.state, thing, lens.viewer));
    for (const Field* field : fields) row.push_back(lens.text(lens.field(thing, *field)));
  }
  return table;
}

}  // namespace muster
