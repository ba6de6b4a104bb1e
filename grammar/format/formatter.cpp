#include "grammar/format/formatter.hpp"

#include "grammar/format/layout.hpp"
#include "grammar/parser.hpp"
#include "grammar/tree.hpp"

namespace muster {

std::optional<std::string> format_rules(const Sources& sources, std::uint32_t file,
                                        Diagnostics& diagnostics) {
  Diagnostics mistakes;
  const Node original = parse_file(sources, file, mistakes);
  for (Diagnostic& mistake : mistakes.sorted()) diagnostics.add(std::move(mistake));
  if (mistakes.has_errors()) return std::nullopt;

  // Closing up one gap can leave another with nothing to line up with, so go on until nothing moves.
  constexpr int max_passes = 20;
  std::string text = sources.file(file).text;
  Node tree = original;
  for (int pass = 0; pass < max_passes; ++pass) {
    std::vector<layout::Line> lines = layout::lines_of(text, tree);
    layout::indent(lines);
    std::string next = layout::written(lines);
    if (next == text) return text;
    Sources draft;
    tree = parse_file(draft, draft.add({}, next), mistakes);
    if (mistakes.has_errors() || !same_tree(tree, original)) break;
    text = std::move(next);
  }
  diagnostics.error({file, 0, 0}, "this file cannot be formatted safely, so it is left as it is",
                    "The fault is Muster's, and the rules are not affected.");
  return std::nullopt;
}

}  // namespace muster
