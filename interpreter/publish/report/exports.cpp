#include "publish/report/exports.hpp"

#include <fmt/core.h>

#include <set>

#include "publish/view/accounts.hpp"
#include "publish/view/overview.hpp"
#include "publish/view/sightings.hpp"
#include "publish/view/world_tables.hpp"
#include "support/text.hpp"

namespace muster {

std::vector<Export> exports_of(Game& game, Viewer viewer) {
  State& state = game.session().state();
  const Lens lens{state, viewer};
  std::vector<Export> all;
  std::set<std::string> taken;
  const auto add = [&](const std::string& name, std::function<Table()> make) {
    std::string unique = name;
    for (int number = 2; !taken.insert(fold_text(spaced(unique))).second; ++number)
      unique = fmt::format("{} {}", name, number);
    all.push_back({unique, std::move(make)});
  };
  for (const View& view : lens.program().views) {
    if (view.role == View::Role::report) add(view.name, [lens, &view] { return view_table(lens, view); });
  }
  add("Standings", [lens] { return standings_table(lens.state, lens.viewer); });
  add("Accounts", [lens, &game] {
    const Steps steps = game.history();
    return accounts_table(lens.state, steps, lens.viewer,
                          Trace(game.session(), steps, lens.state.side_thing(lens.viewer)));
  });
  add("What falls due", [lens] { return effects_table(lens.state, lens.viewer); });
  for (const Table& table : sightings_tables(state, viewer))
    add(table.columns.front() + " sightings", [table] { return table; });
  for (const KindId kind : lens.program().kinds.ids()) {
    const Kind& declared = lens.program().kinds[kind];
    if (declared.role != Kind::Role::effect && declared.reported)
      add(declared.name, [lens, kind] { return kind_table(lens, kind, true); });
  }
  return all;
}

}  // namespace muster
