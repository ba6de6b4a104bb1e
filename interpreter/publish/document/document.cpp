#include "publish/document/document.hpp"

#include <algorithm>
#include <iterator>

namespace muster {
namespace {

/// Also a range, a die or a percentage: "2..3", "+4", "16.7%".
bool reads_as_number(std::string_view cell) {
  return cell.find_first_not_of("0123456789+-.%/?") == std::string_view::npos;
}

template <class Items>
Items only_kept(Items items, const std::vector<bool>& kept) {
  Items left;
  for (std::size_t i = 0; i < items.size() && i < kept.size(); ++i) {
    if (kept[i]) left.push_back(std::move(items[i]));
  }
  return left;
}

}  // namespace

void Document::add(Block block) { blocks.push_back(std::move(block)); }

void Document::add_all(Blocks more) { std::move(more.begin(), more.end(), std::back_inserter(blocks)); }

void Document::add_section(std::string heading, Blocks content, int level) {
  if (content.empty()) return;
  add(Heading{std::move(heading), level});
  add_all(std::move(content));
}

std::optional<Format> format_named(std::string_view name) {
  if (name == "markdown") return Format::markdown;
  if (name == "chat") return Format::chat;
  if (name == "text") return Format::text;
  for (const Format format : {Format::text, Format::markdown, Format::html, Format::json}) {
    if (name == extension_of(format)) return format;
  }
  return std::nullopt;
}

std::string_view extension_of(Format format) {
  switch (format) {
    case Format::chat:
    case Format::markdown: return "md";
    case Format::html: return "html";
    case Format::json: return "json";
    case Format::text: break;
  }
  return "txt";
}

std::string write_document(const Document& document, Format format) {
  switch (format) {
    case Format::markdown: return write_markdown(document);
    case Format::html: return write_html(document);
    case Format::json: return write_json(document);
    case Format::chat: return write_chat(document);
    case Format::text: break;
  }
  return write_text(document);
}

Blocks unless_empty(Table table) {
  Blocks blocks;
  if (!table.rows.empty()) blocks.emplace_back(std::move(table));
  return blocks;
}

bool is_numeric(const Table& table, std::size_t column) {
  bool any = false;
  for (const auto& row : table.rows) {
    if (column >= row.size() || row[column].empty()) continue;
    if (!reads_as_number(row[column])) return false;
    any = true;
  }
  return any;
}

Table without_blank_columns(Table table) {
  if (table.columns.empty() || table.rows.empty()) return table;
  std::vector<bool> used(table.columns.size());
  for (const auto& row : table.rows) {
    for (std::size_t i = 0; i < row.size() && i < used.size(); ++i) used[i] = used[i] || !row[i].empty();
  }
  table.columns = only_kept(std::move(table.columns), used);
  table.holds_text = only_kept(std::move(table.holds_text), used);
  for (auto& row : table.rows) row = only_kept(std::move(row), used);
  if (table.columns.empty()) table.rows.clear();
  return table;
}

}  // namespace muster
