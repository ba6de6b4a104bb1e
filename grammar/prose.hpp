// The players' prose in a ## comment or a @quick: words, and figures in braces. It is read apart from the
// rules, as a comment may hold anything and must never stop them from loading.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grammar/ast/view.hpp"
#include "support/diagnostic.hpp"

namespace muster {

struct ProsePart {
  /// Words, in which a line end starts a paragraph or a bullet; or a figure as it was written.
  std::string text;
  Span span;
  std::optional<Node> figure;
};

/// Braces that hold no expression are reported, and are kept as words.
std::vector<ProsePart> parse_prose(const Sources& sources, ast::Note note, Diagnostics& diagnostics);

}  // namespace muster
