#include "compile/core/fixed_numbers.hpp"

#include "compile/core/typing.hpp"
#include "program/limits.hpp"

namespace muster {
namespace {

const Node* fixed_definition(Compilation& compilation, const Node& name) {
  const Node* definition = nullptr;
  compilation.spend(10 * compilation.rules.declarations.size(), name.span);
  for (const Declaration& declaration : compilation.rules.declarations) {
    const Node& node = declaration.node;
    if (node.text != name.text) continue;
    if (node.is(Syntax::modify)) return nullptr;
    if (!node.is(Syntax::value) || !ast::Declaration{node}.parameters().empty()) continue;
    definition = &ast::Function{node}.definition();
    compilation.refer(name.text_span, declared_by(node), "value " + name.text);
  }
  return definition;
}

std::optional<Word> number_within(Compilation& compilation, const Node& node, int levels) {
  if (levels == 0) return std::nullopt;
  compilation.spend(100, node.span);
  if (node.is(Syntax::number)) return number_of(compilation, node);
  if (node.is(Syntax::name)) {
    const Node* definition = fixed_definition(compilation, node);
    return definition != nullptr ? number_within(compilation, *definition, levels - 1) : std::nullopt;
  }
  if (const std::optional unary = ast::as<ast::Unary>(node); unary && !unary->is_not()) {
    const std::optional<Word> size = number_within(compilation, unary->operand(), levels - 1);
    return size ? std::optional(-*size) : std::nullopt;
  }
  const std::optional binary = ast::as<ast::Binary>(node);
  const std::optional<Word> left =
      binary ? number_within(compilation, binary->left(), levels - 1) : std::nullopt;
  const std::optional<Word> right =
      left ? number_within(compilation, binary->right(), levels - 1) : std::nullopt;
  Word result = none;
  const bool is_known = right && ((node.text == "+" && !__builtin_add_overflow(*left, *right, &result)) ||
                                  (node.text == "-" && !__builtin_sub_overflow(*left, *right, &result)) ||
                                  (node.text == "*" && !__builtin_mul_overflow(*left, *right, &result)));
  return is_known && result != none ? std::optional(result) : std::nullopt;
}

}  // namespace

std::optional<Word> fixed_number(Compilation& compilation, const Node& node) {
  return number_within(compilation, node, limits::levels);
}

}  // namespace muster
