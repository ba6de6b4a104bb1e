#include "analysis/training/position.hpp"

#include <algorithm>

#include "engine/learning/appraiser.hpp"

namespace muster::learning {
namespace {

constexpr std::size_t most_assets = 80;
/// Assets are counted in such parts, so that the rivals' mean loses little.
constexpr Word parts = 4;

/// What each side has, an asset at a time.
class Ledger {
 public:
  Ledger(State& state, const Features& features)
      : state_(state), features_(features), sides_(state.seats.size()) {}

  void add_scores(const std::vector<Standing>& table) {
    for (std::size_t line = 0; line < state_.program->score.size() && has_room(); ++line) {
      const std::span<Word> column = open();
      for (const Standing& standing : table) {
        column[standing.side] =
            amount_of(state_, standing.lines[line].value_or(0), state_.program->score_type);
      }
    }
  }

  void add_holdings(KindId kind) {
    World& world = state_.world;
    const KindRoles& roles = features_.roles.kinds[kind];
    if (!roles.is_side && roles.field(Role::owner) == absent) return;
    std::vector<std::pair<Word, SideId>> owned;
    for (const Word thing : world.members(kind)) {
      const Word owner =
          roles.is_side ? thing : world.at(thing, state_.program->fields[roles.field(Role::owner)].offset);
      if (world.kind_of(thing) == kind && world.exists(owner))
        owned.emplace_back(thing, state_.side_of(owner));
    }
    const auto add = [&](const auto& worth) {
      if (!has_room()) return;
      const std::span<Word> column = open();
      for (const auto& [thing, owner] : owned) column[owner] += worth(thing);
    };
    if (!roles.is_side) add([](Word) { return 1; });
    for (const FieldId id : state_.program->kinds[kind].fields) {
      const Field& field = state_.program->fields[id];
      const Type* type = field.type;
      if (field.role == Field::Role::links || (field.role == Field::Role::neighbours && !roles.is_side))
        continue;
      if (type->is_number() || (type->is_collection() && (field.assigned || field.is_derived()))) {
        add([&](Word thing) { return amount_of(state_, world.at(thing, field.offset), type); });
      } else if (field.assigned &&
                 (type->is(Tag::boolean) || (type->optional && id != roles.field(Role::owner)))) {
        add([&](Word thing) { return world.at(thing, field.offset) != type->blank() ? 1 : 0; });
      }
    }
  }

  [[nodiscard]] std::vector<float> assets_of(SideId side) const {
    const std::size_t count = entries_.size() / sides_;
    const Word rivals = std::max<Word>(1, std::ssize(state_.world.members(state_.program->seating.kind)) - 1);
    const auto sized = [](Word amount) { return static_cast<float>(magnitude(amount)) / feature_one; };
    std::vector<float> assets(2 * count);
    for (std::size_t i = 0; i < count; ++i) {
      const std::span<const Word> column = std::span(entries_).subspan(i * sides_, sides_);
      Word others = -column[side];
      for (const Word amount : column) others += amount;
      assets[i] = sized(column[side]);
      assets[count + i] = sized(parts * others / rivals);
    }
    return assets;
  }

 private:
  [[nodiscard]] bool has_room() const { return entries_.size() < most_assets * sides_; }
  std::span<Word> open() {
    entries_.resize(entries_.size() + sides_);
    return std::span(entries_).last(sides_);
  }

  State& state_;
  const Features& features_;
  std::size_t sides_;
  std::vector<Word> entries_;  ///< by asset, then by side
};

Position scored(const std::vector<Standing>& table, SideId side) {
  const auto own = std::ranges::find(table, side, &Standing::side);
  Position position{.contends = own != table.end() && own->contends};
  if (!position.contends || table.size() == 1) {
    position.over_best = position.over_average = position.contends ? static_cast<double>(own->total) : 0;
    return position;
  }
  const Standing& best = table[own == table.begin() ? 1 : 0];
  position.over_best =
      static_cast<double>(own->total) - (best.contends ? static_cast<double>(best.total) : 0);
  for (const Standing& rival : table)
    position.over_average +=
        static_cast<double>(own->total) - (rival.contends ? static_cast<double>(rival.total) : 0);
  position.over_average /= static_cast<double>(table.size() - 1);
  return position;
}

}  // namespace

std::vector<Position> positions_of(State& state, const Policy& policy, const std::vector<Standing>& table,
                                   std::span<const SideId> sides) {
  const Features& features = *policy.features;
  Ledger ledger(state, features);
  ledger.add_scores(table);
  for (const KindId kind : features.followed) ledger.add_holdings(kind);
  std::vector<Position> positions;
  for (const SideId side : sides) {
    positions.push_back(scored(table, side));
    std::vector<float>& assets = positions.back().assets = ledger.assets_of(side);
    const int first = static_cast<int>(assets.size());
    assets.resize(assets.size() + features.of_situation.size());
    if (!positions.back().contends) continue;
    Outlook outlook(state, features, side);
    Terms situation;
    Appraiser(outlook, policy).add_situation(situation, first);
    for (const Term& term : situation) assets[term.feature] = static_cast<float>(term.value) / feature_one;
  }
  return positions;
}

}  // namespace muster::learning
