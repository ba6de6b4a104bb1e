// Markdown, for a wiki or for chat.
#include <algorithm>

#include "publish/document/document.hpp"
#include "publish/document/words.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

/// One line, in which nothing can open a span, a link, a tag or a block.
std::string markdown_escaped(std::string_view text) {
  constexpr std::string_view special = "\\`*_[]<>&|~#";
  const std::string line(trimmed(on_one_line(text)));
  const std::size_t after_digits = line.find_first_not_of("0123456789");
  std::string escaped;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const char c = line[i];
    const bool before_space = i + 1 == line.size() || line[i + 1] == ' ';
    const bool opens_numbering = i > 0 && i == after_digits && (c == '.' || c == ')') && before_space;
    const bool opens_block = i == 0 && (c == '-' || c == '+' || c == '=') && (before_space || line[1] == c);
    if (opens_numbering || opens_block || special.find(c) != std::string_view::npos) escaped += '\\';
    escaped += c;
  }
  return escaped;
}

std::string markdown_lines(std::string_view text, std::string_view indent) {
  std::vector<std::string> lines = split_at(text, '\n');
  std::transform(lines.begin(), lines.end(), lines.begin(), markdown_escaped);
  return join(lines, "  \n" + std::string(indent));
}

std::string fenced(std::string_view text) {
  std::string fence = "```";
  while (text.find(fence) != std::string_view::npos) fence += fence;
  return fence + "\n" + terminal_safe(text) + (text.ends_with('\n') ? "" : "\n") + fence + "\n";
}

std::string piped_row(std::vector<std::string> row) {
  std::transform(row.begin(), row.end(), row.begin(), markdown_escaped);
  return "| " + join(row, " | ") + " |\n";
}

std::string piped_table(const Table& table) {
  std::vector<std::string> columns = table.columns;
  for (const auto& row : table.rows) columns.resize(std::max(columns.size(), row.size()));
  std::string text = piped_row(columns) + "|";
  for (std::size_t i = 0; i < columns.size(); ++i) text += is_numeric(table, i) ? "--:|" : "---|";
  text += "\n";
  for (const auto& row : table.rows) text += piped_row(row);
  return text;
}

struct MarkdownWriter {
  bool for_chat = false;

  std::string operator()(const Heading& heading) const {
    return std::string(heading.level + 1, '#') + " " + markdown_escaped(heading.text) + "\n";
  }
  std::string operator()(const Paragraph& paragraph) const {
    const std::string text = markdown_lines(paragraph.text, "");
    const std::string lead = paragraph.lead.empty() ? "" : "**" + markdown_escaped(paragraph.lead) + "**";
    return after_lead(lead, paragraph.aside && !text.empty() ? "*" + text + "*" : text) + "\n";
  }
  std::string operator()(const Bullets& bullets) const {
    std::string text;
    for (const std::string& item : bullets.items) text += "- " + markdown_lines(item, "  ") + "\n";
    return text;
  }
  std::string operator()(const Table& table) const {
    const std::string caption =
        table.caption.empty() ? "" : "**" + markdown_escaped(table.caption) + "**\n\n";
    return caption + (for_chat ? fenced(write_text(Table{table.columns, table.rows})) : piped_table(table));
  }
  std::string operator()(const Verbatim& verbatim) const { return fenced(verbatim.text); }
  std::string operator()(const Picture& /*picture*/) const { return {}; }
};

}  // namespace

std::string write_markdown(const Document& document) {
  std::vector<std::string> parts;
  if (!document.title.empty()) parts.push_back("# " + markdown_escaped(document.title) + "\n");
  if (!document.subtitle.empty()) parts.push_back(markdown_escaped(document.subtitle) + "\n");
  for (const Block& block : document.blocks) {
    std::string part = std::visit(MarkdownWriter{document.for_chat}, block);
    if (!part.empty()) parts.push_back(std::move(part));
  }
  return join(parts, "\n");
}

}  // namespace muster
