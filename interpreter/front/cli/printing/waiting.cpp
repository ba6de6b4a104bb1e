#include "front/cli/printing/waiting.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "front/cli/printing/output.hpp"

namespace muster {
namespace {

void print_ending(const service::Progress& progress) {
  print_line(progress.winners.empty()
                 ? "The game is over, with no winner."
                 : fmt::format("The game is over: {} won.", in_a_series(progress.winners)));
  if (!progress.standings.rows.empty()) print("\n" + write_text(progress.standings));
}

void print_awaited(const service::Awaited& awaited, bool guide) {
  const std::string id = awaited.id ? fmt::format("{:3} ", *awaited.id) : " ";
  const std::string indent = "\n" + std::string(id.size() + 3, ' ');
  print(id, Style::faint);
  print(" " + awaited.side, Style::bold);
  if (!awaited.player.empty() && awaited.player != awaited.side) print(" (" + awaited.player + ")");
  print(": " + join(split_at(awaited.prompt, '\n'), indent));
  if (guide) {
    for (const std::string& line : awaited.guide) print(indent + line, Style::faint);
  }
  print_line();
}

}  // namespace

void print_waiting(const service::Progress& progress, bool guide) {
  if (progress.is_over) return print_ending(progress);
  const std::vector<service::Awaited>& waiting = progress.waiting;
  if (waiting.empty() && progress.is_umpires) print_line(waiting_summary(progress));
  if (waiting.empty() && !progress.is_umpires && progress.viewer.is_side())
    print_line("Nothing is wanted from " + progress.side + ".");
  if (waiting.empty()) return;
  const bool shares_guide = std::all_of(waiting.begin(), waiting.end(), [&](const service::Awaited& awaited) {
    return !awaited.wants_orders && awaited.guide == waiting.back().guide;
  });
  print_line("Waiting for");
  for (const service::Awaited& awaited : waiting) {
    print_awaited(awaited, shares_guide ? &awaited == &waiting.back()
                                        : guide || (awaited.wants_one_order && waiting.size() == 1));
  }
  if (progress.awaits_others) print_line("  another side's reply");
}

std::vector<std::string> awaited_names(const service::Progress& progress) {
  std::vector<std::string> names;
  for (const service::Awaited& awaited : progress.waiting) {
    if (std::find(names.begin(), names.end(), awaited.side) == names.end()) names.push_back(awaited.side);
  }
  return names;
}

std::string waiting_summary(const service::Progress& progress) {
  if (progress.is_over) return "The game is over.";
  if (!progress.is_umpires) return "The game goes on.";
  std::vector<std::string> names = awaited_names(progress);
  std::replace(names.begin(), names.end(), std::string("umpire"), std::string("the umpire"));
  if (progress.awaits_others) names.emplace_back("another side's reply");
  return names.empty() ? "Ready to advance." : fmt::format("Waiting for {}.", in_a_series(names));
}

}  // namespace muster
