#include "publish/view/overview.hpp"

#include <algorithm>

#include "engine/secrecy.hpp"
#include "engine/standings.hpp"
#include "engine/words/describe.hpp"
#include "program/names.hpp"
#include "publish/document/words.hpp"
#include "publish/view/lens.hpp"
#include "publish/view/world_tables.hpp"

namespace muster {
namespace {

Table states_table(const Lens& lens) {
  Table table;
  const auto& globals = lens.program().globals;
  for (const GlobalId i : globals.ids()) {
    const Global& global = globals[i];
    if (global.role != Global::Role::state || !global.reported) continue;
    if (!includes(audience_of(lens.state, global), lens.viewer)) continue;
    const std::string value = lens.text({lens.state.world.globals[i], global.type});
    if (!value.empty()) table.rows.push_back({capitalised(words_for_name(global)), value});
  }
  return table;
}

std::string effect_name(const Lens& lens, const Effect& effect, Word instance, const std::string& subject) {
  if (lens.program().kinds[effect.kind].named != absent) {
    std::string name = name_of(lens.state, instance, lens.viewer);
    if (name.ends_with(" on " + subject)) name.resize(name.rfind(" on " + subject));
    return capitalised(name);
  }
  std::vector<std::string> details;
  for (const FieldId index : lens.program().kinds[effect.kind].fields) {
    const Field& field = lens.program().fields[index];
    if (field.offset <= effect_last_turn || !is_written_field(field)) continue;
    const std::string value = lens.text(lens.field(instance, field));
    if (!value.empty()) details.push_back(spaced(field.name) + " " + value);
  }
  return name_in_words(effect.name) + (details.empty() ? "" : " (" + join(details, ", ") + ")");
}

std::string when_it_ends(Word last_turn, int turn) {
  if (last_turn == none) return "";
  return last_turn <= turn ? "with this turn" : "after " + counted(last_turn - turn, "more turn");
}

}  // namespace

Blocks situation(State& state, Viewer viewer) {
  const Lens lens{state, viewer};
  Document part;
  bool declared = false;
  for (const View& view : state.program->views) {
    if (view.role != View::Role::report) continue;
    declared = true;
    part.add_all(unless_empty(without_blank_columns(view_table(lens, view))));
  }
  return declared ? std::move(part.blocks) : world_tables(state, viewer);
}

Blocks world_tables(State& state, Viewer viewer) {
  const Lens lens{state, viewer};
  Document part;
  part.add_all(unless_empty(states_table(lens)));
  const auto& kinds = state.program->kinds;
  for (const KindId kind : kinds.ids()) {
    if (kinds[kind].role != Kind::Role::plain || !kinds[kind].reported || !can_change(lens, kind)) continue;
    part.add_all(unless_empty(without_blank_columns(kind_table(lens, kind))));
  }
  return std::move(part.blocks);
}

Table standings_table(State& state, Viewer viewer) {
  const auto& score = state.program->score;
  Table table{.columns = {"Side"}};
  if (score.empty()) return table;
  const bool has_total =
      std::count_if(score.begin(), score.end(), [](const Figure& line) { return !line.breaks_ties; }) > 1;
  for (const Figure& line : score)
    table.columns.push_back(line.name + (line.breaks_ties ? " (tie-break)" : ""));
  if (has_total) table.columns.emplace_back("Total");
  table.columns.emplace_back();
  for (const Standing& standing : standings(state, viewer)) {
    auto& row = table.rows.emplace_back(1, viewer_name(state, standing.side));
    bool partial = false;
    for (std::size_t i = 0; i < score.size(); ++i) {
      const std::optional<Word>& line = standing.lines[i];
      row.push_back(line ? points_text(*state.program, *line) : "?");
      partial = partial || (!line && !score[i].breaks_ties);
    }
    if (has_total) row.push_back(points_text(*state.program, standing.total) + (partial ? "+?" : ""));
    if (state.over && standing.leads) {
      row.emplace_back("wins");
    } else {
      row.emplace_back(standing.contends ? "" : state.is_in_play(standing.side) ? "cannot win" : "out");
    }
  }
  return without_blank_columns(std::move(table));
}

std::vector<Due> effects_due(State& state, Viewer viewer) {
  const Lens lens{state, viewer};
  std::vector<Due> all;
  for (const Effect& effect : state.program->effects) {
    if (!state.program->kinds[effect.kind].reported) continue;
    for (const Word instance : visible_things(state, effect.kind, viewer)) {
      const Word subject = state.world.at(instance, effect_subject);
      if (!lens.sees(subject)) continue;
      const std::string on = name_of(state, subject, viewer);
      const Due due{effect_name(lens, effect, instance, on), {}, state.world.at(instance, effect_last_turn)};
      auto like = std::find_if(all.begin(), all.end(), [&](const Due& other) {
        return other.effect == due.effect && other.last_turn == due.last_turn;
      });
      if (like == all.end()) like = all.insert(like, due);
      like->on.push_back(on);
    }
  }
  std::stable_sort(all.begin(), all.end(), [](const Due& a, const Due& b) {
    return std::pair(a.last_turn == none, a.last_turn) < std::pair(b.last_turn == none, b.last_turn);
  });
  return all;
}

Table effects_table(State& state, Viewer viewer) {
  Table table{.columns = {"Effect", "On", "Ends"}};
  for (Due& due : effects_due(state, viewer)) {
    std::erase_if(due.on, [&](const std::string& name) { return mentions(due.effect, name); });
    table.rows.push_back({due.effect, join(due.on, ", "), when_it_ends(due.last_turn, state.clock.turn)});
  }
  return without_blank_columns(std::move(table));
}

std::string viewer_name(State& state, Viewer viewer) {
  if (viewer == the_umpire) return "the umpire";
  if (viewer == the_public) return "the public";
  const Word side = state.side_thing(viewer);
  if (state.world.exists(side)) return name_of(state, side, the_public);
  return state.program->things[state.program->seating.things[viewer.side()]].shown;
}

}  // namespace muster
