// Statements, modifiers, bans and triggers in words.
#include <fmt/core.h>

#include "publish/document/words.hpp"
#include "publish/rulebook/prose.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

std::string moment_in_words(ast::Moment moment, const std::string& name) {
  switch (moment) {
    case ast::Moment::event: break;
    case ast::Moment::change: return "when " + name + " changes";
    case ast::Moment::start: return "at the start of " + name;
    case ast::Moment::end: return "at the end of " + name;
    case ast::Moment::roll: return "when " + name + " is rolled";
    case ast::Moment::expire: return "when it ends";
  }
  return "on “" + name + "”";
}

}  // namespace

std::string Prose::statements(const Node& block) const {
  if (!block.is(Syntax::block)) return statement(block);
  Prose inner = *this;
  std::vector<std::string> clauses;
  for (const Node& child : ast::Block{block}.statements()) {
    if (const std::optional let = ast::as<ast::Let>(child)) {
      inner.names_.erase(child.text);
      inner.learn(*let);
      if (inner.names_.contains(child.text)) continue;
    }
    std::string words = inner.statement(child);
    if (!words.empty()) clauses.push_back(std::move(words));
  }
  return join(clauses, "; ");
}

std::string Prose::grouped(const Node& block) const {
  const std::string words = statements(block);
  return words.find("; ") == std::string::npos ? words : "(" + words + ")";
}

std::string Prose::branch(ast::If node) const {
  const std::string condition = expression(node.condition());
  const std::string then = grouped(node.then());
  const std::string otherwise = node.otherwise() != nullptr ? grouped(*node.otherwise()) : "";
  if (then.empty()) return otherwise.empty() ? "" : "unless " + condition + ", " + otherwise;
  return "if " + condition + ", " + then + (otherwise.empty() ? "" : "; otherwise " + otherwise);
}

std::string Prose::loop(ast::For node) const {
  Prose inner = *this;
  const std::string sources = inner.bind(node.comprehension());
  const std::string body = inner.grouped(node.block());
  return body.empty() ? "" : "for each " + sources + ", " + body;
}

std::string Prose::statement(const Node& node) const {
  const std::string name = name_in_words(node.text);
  switch (node.kind) {
    case Syntax::let:
    case Syntax::var: return name + " is " + expression(ast::Let{node}.value());
    case Syntax::assign: {
      const ast::Assignment assignment{node};
      const char* change = assignment.adds() ? " gains " : " loses ";
      return expression(assignment.target()) + (assignment.is_plain() ? " becomes " : change) +
             expression(assignment.value());
    }
    case Syntax::branch: return branch({node});
    case Syntax::each: return loop({node});
    case Syntax::loop: {
      const ast::While repeated{node};
      return "while " + expression(repeated.condition()) + ", " + grouped(repeated.block());
    }
    case Syntax::jump: {
      const Node* result = ast::Jump{node}.value();
      return result == nullptr ? "stop there" : "the result is " + expression(*result);
    }
    case Syntax::gains: {
      const ast::Gains gains{node};
      return expression(gains.holder()) + " gains " + expression(gains.cost());
    }
    case Syntax::pays: {
      const ast::Pays pays{node};
      return expression(pays.payer()) + " pays " + expression(pays.cost()) + clause(" to ", pays.payee());
    }
    case Syntax::charge: {
      const ast::Charge charge{node};
      Prose inner = *this;
      const std::string sources = inner.bind(charge.comprehension());
      return expression(charge.payer()) + " pays " + inner.expression(charge.cost()) + " for each " +
             sources + inner.clause("; if it is unpaid, ", charge.unpaid());
    }
    case Syntax::apply: return expression(ast::Apply{node}.subject()) + " is marked " + name;
    case Syntax::lift: return expression(ast::Lift{node}.subject()) + " is no longer marked " + name;
    case Syntax::destroy: return expression(ast::Destroy{node}.thing()) + " is removed";
    case Syntax::link:
    case Syntax::unlink: {
      const ast::Link link{node};
      return fmt::format("the {} between {} and {} is {}", name, expression(link.from()),
                         expression(link.to()), link.is_unlink() ? "broken" : "made");
    }
    case Syntax::reveal: {
      const ast::Reveal reveal{node};
      return expression(reveal.subject()) + " is shown to " + expression(reveal.hearer());
    }
    case Syntax::finish: return "the game ends" + clause(", won by ", ast::Finish{node}.winners());
    case Syntax::discard: return expression(ast::Discard{node}.card()) + " is discarded";
    case Syntax::call:
    case Syntax::roll:
    case Syntax::ask:
    case Syntax::create: return expression(node);
    default: return {};  // messages and bookkeeping
  }
}

std::string Prose::modifier(ast::Modify node) const {
  const std::string name = name_in_words(node.name());
  const Node& amount = node.operand();
  switch (node.operation()) {
    case ast::Operation::plus: return name + " + " + term(amount);
    case ast::Operation::minus: return name + " − " + term(amount);
    case ast::Operation::times:
      if (const std::optional ratio = ast::as<ast::Division>(amount))
        return name + " × " + expression(ratio->dividend()) + "/" + expression(ratio->divisor());
      return name + " × " + term(amount);
    case ast::Operation::to: return name + " becomes " + expression(amount);
    case ast::Operation::at_least: return name + " is at least " + expression(amount);
    case ast::Operation::at_most: return name + " is at most " + expression(amount);
  }
  return {};
}

std::string Prose::exception(ast::Hook hook) const {
  if (const std::optional modify = ast::as<ast::Modify>(hook))
    return modifier(*modify) + clause(" when ", hook.when());
  const std::string name = name_in_words(hook.name());
  if (const std::optional forbid = ast::as<ast::Forbid>(hook))
    return "the order “" + name + "” is refused: " + message(forbid->reason());
  const ast::On trigger{hook.node()};
  const std::string body = statements(trigger.block());
  return body.empty() ? ""
                      : moment_in_words(trigger.moment(), name) + clause(", if ", hook.when()) + ": " + body;
}

}  // namespace muster
