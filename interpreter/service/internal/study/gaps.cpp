#include "service/internal/study/gaps.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "service/internal/loading.hpp"

namespace muster::service {
namespace {

using Sort = CoveragePoint::Sort;

/// With fewer games, what did not happen may be chance.
constexpr std::uint64_t fewest_to_judge = 10;

/// Of the campaign's own rules. A table counts as one, since some of its rows are meant to be rare.
struct Usage {
  int rules = 0;
  int seldom = 0;  ///< reached in under a tenth of the games
};

Usage usage_in(const Summary& summary) {
  const Program& program = *summary.program;
  std::map<std::string, std::uint64_t> games;
  for (std::size_t i = 0; i < program.coverage.size(); ++i) {
    const CoveragePoint& point = program.coverage[i];
    if (point.sort != Sort::order && is_from_library(*program.sources, point.span)) continue;
    const std::string rule =
        point.sort == Sort::row ? point.what.substr(point.what.rfind(' ')) : std::to_string(i);
    games[rule] += summary.reaching[i];
  }
  Usage usage{static_cast<int>(games.size())};
  for (const auto& [rule, count] : games) usage.seldom += 10 * count < summary.finished() ? 1 : 0;
  return usage;
}

std::vector<std::string> warnings_about(const Summary& summary) {
  const std::uint64_t games = summary.finished();
  std::vector<std::string> warnings;
  const auto has_choices = [](const CoveragePoint& point) {
    return point.sort == Sort::order || point.sort == Sort::question;
  };
  if (2 * summary.idle > games && std::ranges::any_of(summary.program->coverage, has_choices))
    warnings.push_back(fmt::format("In {} of {} games no order was carried out and no question was put.",
                                   summary.idle, games));
  if (games < fewest_to_judge) return warnings;
  if (2 * summary.level > games)
    warnings.push_back(
        fmt::format("In {} of {} games every side ended with the same score.", summary.level, games));
  const Usage usage = usage_in(summary);
  const bool is_aimless = std::ranges::all_of(
      summary.sides, [](const SideSummary& side) { return side.bot == "Random" || side.bot == "Default"; });
  if (usage.seldom * (is_aimless ? 5 : 2) > usage.rules)
    warnings.push_back(
        fmt::format("{} of the campaign's {} rules came into play in fewer than one game in ten.",
                    usage.seldom, usage.rules));
  for (const MeasureSummary& measure : summary.measures) {
    if (is_aimless && 2 * measure.zeros > games)
      warnings.push_back(fmt::format("\"{}\" was 0 in {} of {} games.", measure.name, measure.zeros, games));
  }
  return warnings;
}

}  // namespace

Gaps gaps_in(const Summary& summary) {
  const Program& program = *summary.program;
  Gaps gaps;
  if (summary.finished() == 0) return gaps;
  for (std::size_t i = 0; i < program.coverage.size(); ++i) {
    const CoveragePoint& point = program.coverage[i];
    if (summary.reaching[i] > 0) continue;
    if (point.sort == Sort::order) {
      gaps.orders.push_back(point.what.substr(point.what.rfind(' ') + 1));
    } else if (!is_from_library(*program.sources, point.span)) {
      gaps.rules.push_back(point);
    }
  }
  std::ranges::sort(gaps.orders);
  std::ranges::sort(gaps.rules, {},
                    [](const CoveragePoint& point) { return std::tie(point.span.file, point.span.begin); });
  gaps.warnings = warnings_about(summary);
  return gaps;
}

}  // namespace muster::service
