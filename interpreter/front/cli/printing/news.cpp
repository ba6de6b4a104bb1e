#include "front/cli/printing/news.hpp"

#include <fmt/core.h>

namespace muster {
namespace {

void print_changed_news(const service::News& news, std::string_view mark, Style style) {
  for (const service::NewsItem& item : news) {
    if (!item.starts_phase())
      print_line(fmt::format("  {} turn {}: {}", mark, item.turn, on_one_line(item.text)), style);
  }
}

}  // namespace

std::string news_line(const service::NewsItem& item) {
  std::string text = item.audience_label + join(split_at(item.text, '\n'), "\n    ");
  if (item.is_refusal() && !item.rule.empty()) text += fmt::format(" (rule {})", item.rule);
  return text;
}

void print_news(const service::News& news, Headings& headings) {
  for (const service::NewsItem& item : news) {
    if (item.starts_phase()) continue;
    headings.show(item.heading);
    print_line("  " + news_line(item), item.is_refusal() ? Style::warning : Style::plain);
  }
}

void print_input(const service::InputRecord& input, std::string_view mark) {
  constexpr std::size_t max_amendment_lines = 12;
  std::vector<std::string> lines = split_at(input.written, '\n');
  if (input.is_amendment && lines.size() > max_amendment_lines) {
    const auto hidden = static_cast<std::int64_t>(lines.size() - max_amendment_lines);
    lines.resize(max_amendment_lines);
    lines.push_back(fmt::format("({}, which `transcript` shows)", counted(hidden, "more line")));
  }
  print_line(fmt::format("{} {}", mark, join(lines, "\n" + std::string(mark.size() + 1, ' '))));
}

std::string mark_of(const service::InputRecord& input) {
  return input.number ? fmt::format("{:4} ", *input.number) : " ";
}

void print_revision(const service::Revised& revised, service::Detail detail) {
  if (!revised.left_out_inputs.empty())
    print_line("These inputs no longer fit, and were left out:", Style::warning);
  for (const service::LeftOutInput& left_out : revised.left_out_inputs) {
    print_input(left_out.input, mark_of(left_out.input));
    print_line("      because " + left_out.reason);
  }
  std::vector<std::string> readers;
  for (const service::ChangedReport& changed : revised.changed) {
    readers.push_back(changed.side.empty() ? "the public" : changed.side);
    if (detail == service::Detail::story) continue;
    print_line(fmt::format("Tell {}:", readers.back()), Style::bold);
    print_changed_news(changed.withdrawn, "no longer,", Style::bad);
    print_changed_news(changed.added, "instead,  ", Style::good);
  }
  if (revised.progress.viewer != the_umpire) return;
  print_line(readers.empty() ? "Nobody's report changes."
                             : fmt::format("Reports change for {}.", in_a_series(readers)));
}

}  // namespace muster
