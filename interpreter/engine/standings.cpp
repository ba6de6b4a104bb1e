#include "engine/standings.hpp"

#include <algorithm>
#include <compare>
#include <tuple>

#include "engine/machine/machine.hpp"
#include "program/decimal.hpp"

namespace muster {
namespace {

std::optional<Word> figure_as_seen(State& state, FunctionId function, Word side, Viewer viewer) {
  try {
    return evaluate_as(state, function, {&side, 1}, viewer);
  } catch (const Unseen&) {
    return std::nullopt;
  }
}

Standing standing_of(State& state, SideId side, Viewer viewer) {
  const Program& program = *state.program;
  const Word thing = state.side_thing(side);
  Standing standing{.side = side};
  standing.lines.reserve(program.score.size());
  for (const Figure& line : program.score) {
    const bool is_hidden = line.counts_hidden && !includes(only(side), viewer);
    const std::optional<Word> points = standing.lines.emplace_back(
        is_hidden ? std::nullopt : figure_as_seen(state, line.function, thing, viewer));
    if (!line.breaks_ties && __builtin_add_overflow(standing.total, points.value_or(0), &standing.total)) {
      throw RuleError("the score is too large");
    }
  }
  if (program.contends != absent)
    standing.contends = figure_as_seen(state, program.contends, thing, viewer) != 0;
  standing.contends = standing.contends && state.is_in_play(side);
  return standing;
}

}  // namespace

std::string points_text(const Program& program, Word points) {
  return program.score_type->is(Tag::decimal) ? decimal_text(points) : std::to_string(points);
}

std::vector<Standing> standings(State& state, Viewer viewer) {
  std::vector<Standing> table;
  for (const SideId side : state.sides())
    table.push_back(standing_of(state, side, state.over ? the_umpire : viewer));

  const auto was_named = [&](const Standing& s) {
    return state.winners_named && includes(state.winners, s.side);
  };
  const auto compare = [&](const Standing& a, const Standing& b) {
    auto order =
        std::tuple(was_named(a), a.contends, a.total) <=> std::tuple(was_named(b), b.contends, b.total);
    for (std::size_t i = 0; i < a.lines.size() && std::is_eq(order); ++i) {
      if (state.program->score[i].breaks_ties) order = a.lines[i].value_or(0) <=> b.lines[i].value_or(0);
    }
    return order;
  };
  std::ranges::stable_sort(table, [&](const auto& a, const auto& b) { return std::is_gt(compare(a, b)); });
  for (Standing& standing : table) {
    standing.leads = state.winners_named ? was_named(standing)
                                         : standing.contends && std::is_eq(compare(standing, table.front()));
  }
  return table;
}

}  // namespace muster
