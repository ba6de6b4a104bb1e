#include "publish/view/sightings.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "program/names.hpp"
#include "publish/document/words.hpp"
#include "publish/view/world_tables.hpp"

namespace muster {
namespace {

/// The sightings of one kind.
class SightingsTable {
 public:
  /// `thing` only tells namesakes apart.
  void add(int turn, const std::string& name, Word thing, const std::string& fact, const std::string& shown) {
    if (std::ranges::count(facts_, fact) == 0) facts_.push_back(fact);
    rows_[{-turn, name, thing}][fact] = shown;
  }

  [[nodiscard]] Table finish(const std::string& heading, int now) {
    Table table{.columns = {heading}, .holds_text = {true}};
    for (const std::string& fact : facts_) table.columns.push_back(capitalised(fact));
    table.columns.emplace_back("Seen");
    for (auto& [key, seen] : rows_) {
      auto& row = table.rows.emplace_back(1, std::get<1>(key));
      for (const std::string& fact : facts_) row.push_back(seen[fact]);
      row.push_back(how_long_ago(-std::get<0>(key), now));
    }
    return table;
  }

 private:
  static std::string how_long_ago(int turn, int now) {
    if (turn == 0) return "at the start";
    if (turn == now) return "this turn";
    return turn == now - 1 ? "last turn" : counted(now - turn, "turn") + " ago";
  }

  std::vector<std::string> facts_;
  // By name, since the order of creation would tell of things that were never seen.
  std::map<std::tuple<int, std::string, Word>, std::map<std::string, std::string>> rows_;
};

}  // namespace

std::vector<Table> sightings_tables(State& state, Viewer viewer, std::span<const Event* const> lately) {
  const Program& program = *state.program;
  std::multimap<FactId, std::pair<Word, const Sighting*>> by_fact;
  for (const auto& [key, sighting] : state.world.sightings) {
    if (const auto& [side, thing, fact] = key; side == viewer)
      by_fact.emplace(fact, std::pair{thing, &sighting});
  }
  std::map<KindId, SightingsTable> by_kind;
  std::set<std::string> names;
  for (const auto& [fact, seen] : by_fact) {
    const auto& [thing, sighting] = seen;
    by_kind[sighting->kind].add(sighting->turn, sighting->name, thing, words_for_name(program.facts[fact]),
                                sighting->shown);
    names.insert(sighting->name);
  }
  for (const Event* event : lately) {
    const Revelation* seen = event->as<Revelation>();
    if (seen == nullptr || names.contains(seen->thing.name.to(viewer)) || !viewer.is_side()) continue;
    by_kind[absent].add(event->turn, seen->thing.name.to(viewer), none,
                        seen->called.empty() ? name_in_words(seen->fact) : seen->called,
                        seen->value.to(viewer));
  }
  std::vector<Table> tables;
  tables.reserve(by_kind.size());
  for (auto& [kind, table] : by_kind)
    tables.push_back(table.finish(
        kind == absent ? "Since lost to sight" : heading_for(program.kinds[kind].name), state.clock.turn));
  if (by_kind.contains(absent)) std::rotate(tables.begin(), tables.begin() + 1, tables.end());
  return tables;
}

}  // namespace muster
