#include "grammar/parser.hpp"

#include "grammar/peg/declarations.hpp"

namespace muster {
namespace {

/// Lists of items recover from a mistake in any item, so the rule always matches and leaves one node.
template <typename Rule>
Node parse_as(const Sources& sources, std::uint32_t file, Diagnostics& diagnostics) {
  peg::Reader in(sources, file, diagnostics);
  try {
    peg::attempt<Rule>(in);
  } catch (peg::Mistake& too_many_statements) {
    diagnostics.add(std::move(too_many_statements.diagnostic));
    return {.kind = Syntax::block};
  }
  return std::move(in.top());
}

}  // namespace

Node parse_file(const Sources& sources, std::uint32_t file, Diagnostics& diagnostics) {
  return parse_as<peg::file>(sources, file, diagnostics);
}

Node parse_statements(const Sources& sources, std::uint32_t file, Diagnostics& diagnostics) {
  return parse_as<peg::typed_statements>(sources, file, diagnostics);
}

}  // namespace muster
