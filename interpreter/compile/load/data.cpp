#include "compile/load/data.hpp"

#include "support/text.hpp"

namespace muster {

std::optional<DataFormat> data_format_of(std::string_view file_name) {
  const std::string name = fold_text(file_name);
  if (name.ends_with(".yaml") || name.ends_with(".yml")) return DataFormat::yaml;
  if (name.ends_with(".csv") || name.ends_with(".tsv")) return DataFormat::csv;
  return std::nullopt;
}

std::string unpasted(const std::string& text) {
  std::u32string codes = to_code_points(text);
  bool in_fence_line = false;
  for (std::size_t at = 0; at < codes.size(); ++at) {
    if (at == 0 || codes[at - 1] == '\n') in_fence_line = codes.compare(at, 3, U"```") == 0;
    if (codes[at] == U'\u00A0' || (in_fence_line && codes[at] != '\n')) codes[at] = ' ';
  }
  return to_utf8(codes);
}

bool KeySet::add(const std::string& key, Span span, Diagnostics& diagnostics, const char* hint) {
  const auto [entry, fresh] = seen_.emplace(key, span);
  if (!fresh) {
    diagnostics.add(
        {Severity::error, key + " is given twice", {{span, {}}, {entry->second, "first given here"}}, hint});
  }
  return fresh;
}

DataFile read_data(const Sources& sources, std::uint32_t file, const Node* kind, Diagnostics& diagnostics) {
  DataFile data{.root = {Datum::Shape::map, {file, 0, 0}}};
  const std::size_t reported = diagnostics.size();
  Datum content = read_yaml(sources, file, diagnostics);
  if (content.shape == Datum::Shape::blank) return diagnostics.size() > reported ? DataFile{} : data;
  if (kind != nullptr) {
    content.key = kind->text;
    content.key_span = kind->span;
  }
  if (!content.key.empty()) {
    data.root.items.push_back(std::move(content));
  } else if (content.shape == Datum::Shape::map) {
    data.root = std::move(content);
  } else {
    diagnostics.error(
        content.span, "this file does not say what it holds",
        "Start it with the name of a kind or relation and a colon, or write `as NAME` after `data \"…\"`.");
  }
  return data;
}

}  // namespace muster
