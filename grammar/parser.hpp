// Text to syntax tree. The parser accepts more than is meaningful, so that the checker can explain,
// and it goes on after a mistake, leaving an error node.
#pragma once

#include "grammar/syntax.hpp"
#include "support/diagnostic.hpp"

namespace muster {

/// A `file` node.
Node parse_file(const Sources& sources, std::uint32_t file, Diagnostics& diagnostics);

/// A `block` node, from statements or an expression typed at the command line.
Node parse_statements(const Sources& sources, std::uint32_t file, Diagnostics& diagnostics);

/// The expression of a file that holds only `{EXPR}`, or an error node.
Node parse_insertion(const Sources& sources, std::uint32_t file, Diagnostics& diagnostics);

}  // namespace muster
