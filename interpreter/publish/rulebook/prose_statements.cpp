// Statements, modifiers, bans and triggers in words.
#include <fmt/core.h>

#include "publish/document/words.hpp"
#include "publish/rulebook/prose.hpp"
#include "support/text.hpp"

namespace muster {

std::string Prose::statements(const Node& block) const {
  if (!block.is(Syntax::block)) return statement(block);
  Prose inner = *this;
  std::vector<std::string> clauses;
  for (const Node& child : block.children) {
    if (child.is(Syntax::let) || child.is(Syntax::var)) {
      inner.names_.erase(child.text);
      inner.learn(child);
      if (inner.names_.contains(child.text)) continue;
    }
    std::string words = inner.statement(child);
    if (!words.empty()) clauses.push_back(std::move(words));
  }
  return join(clauses, "; ");
}

std::string Prose::control(const Node& node) const {
  Prose inner = *this;
  const auto body = [&](const Node& block) {
    const std::string words = inner.statements(block);
    return words.find("; ") == std::string::npos ? words : "(" + words + ")";
  };
  if (node.is(Syntax::each)) {
    const std::string range = inner.bind(node);
    return body(node[0]).empty() ? "" : "for each " + range + ", " + body(node[0]);
  }
  const std::string condition = expression(node[0]);
  const std::string then = body(node[1]);
  if (node.is(Syntax::loop)) return "while " + condition + ", " + then;
  const std::string otherwise = node.has("else") ? body(*node.part("else")) : "";
  if (then.empty()) return otherwise.empty() ? "" : "unless " + condition + ", " + otherwise;
  return "if " + condition + ", " + then + (otherwise.empty() ? "" : "; otherwise " + otherwise);
}

std::string Prose::statement(const Node& node) const {
  const std::string name = name_in_words(node.text);
  switch (node.kind) {
    case Syntax::let:
    case Syntax::var: return name + " is " + expression(node[0]);
    case Syntax::assign:
      return expression(node[0]) +
             (node.text == "=" ? " becomes " : (node.text == "+=" ? " gains " : " loses ")) +
             expression(node[1]);
    case Syntax::branch:
    case Syntax::loop:
    case Syntax::each: return control(node);
    case Syntax::jump: return node.children.empty() ? "stop there" : "the result is " + expression(node[0]);
    case Syntax::gains: return expression(node[0]) + " gains " + expression(node[1]);
    case Syntax::pays:
      return expression(node[0]) + " pays " + expression(node[1]) + clause(node, "to", " to ");
    case Syntax::charge: {
      Prose inner = *this;
      const std::string range = inner.bind(node);
      return expression(node[1]) + " pays " + inner.expression(node[0]) + " for each " + range +
             inner.clause(node, "unpaid", "; if it is unpaid, ");
    }
    case Syntax::apply: return expression(*node.part("to")) + " is marked " + name;
    case Syntax::lift: return expression(node[0]) + " is no longer marked " + name;
    case Syntax::destroy: return expression(node[0]) + " is removed";
    case Syntax::link:
    case Syntax::unlink:
      return fmt::format("the {} between {} and {} is {}", name, expression(node[0]), expression(node[1]),
                         node.is(Syntax::link) ? "made" : "broken");
    case Syntax::reveal: return expression(node[0]) + " is shown" + clause(node, "to", " to ");
    case Syntax::finish: return "the game ends" + clause(node, "won", ", won by ");
    case Syntax::discard: return expression(node[0]) + " is discarded";
    case Syntax::call:
    case Syntax::roll:
    case Syntax::ask:
    case Syntax::create: return expression(node);
    default: return {};  // messages and bookkeeping
  }
}

std::string Prose::modifier(const Node& node) const {
  const auto step = [&](std::string_view keyword, const std::string& sign) {
    return node.has(keyword) ? sign + term(*node.part(keyword)) : "";
  };
  const std::string factor =
      node.has("times") && node.part("times")->is(Syntax::divide)
          ? " × " + expression((*node.part("times"))[0]) + "/" + expression((*node.part("times"))[1])
          : step("times", " × ");
  return name_in_words(node.text) + step("plus", " + ") + step("minus", " − ") + factor +
         clause(node, "to", " becomes ") + clause(node, "least", " is at least ") +
         clause(node, "most", " is at most ");
}

std::string Prose::exception(const Node& node) const {
  const std::string name = name_in_words(node.text);
  if (node.is(Syntax::modify)) return modifier(node) + clause(node, "when", " when ");
  if (node.is(Syntax::forbid)) return "the order “" + name + "” is refused: " + message(node[0]);
  std::string moment = "on “" + name + "”";
  if (node.has("expire")) moment = "when it ends";
  if (node.has("start")) moment = "at the start of " + name;
  if (node.has("end")) moment = "at the end of " + name;
  if (node.has("roll")) moment = "when " + name + " is rolled";
  if (node.has("change")) moment = "when " + name + " changes";
  const std::string body = statements(node[0]);
  return body.empty() ? "" : moment + clause(node, "when", ", if ") + ": " + body;
}

}  // namespace muster
