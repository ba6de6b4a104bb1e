// Rules put into plain words for the rulebook. It is a paraphrase for players and is never read back: a
// value or procedure is called by its name, and is explained where it is declared.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "grammar/ast/hooks.hpp"
#include "grammar/ast/statements.hpp"
#include "program/names.hpp"

namespace muster {

class Prose {
 public:
  Prose() = default;
  /// Inside a declaration: its parameters are called by what they are.
  explicit Prose(const Node& declaration);

  void call(const std::string& name, std::string words) { names_[name] = std::move(words); }
  /// Lets a `let` stand for its value, if that is short.
  void learn(ast::Let let);

  [[nodiscard]] std::string expression(const Node& node) const;
  /// In brackets, if it has conditions or operators.
  [[nodiscard]] std::string term(const Node& node) const;
  /// A message, with each gap in capitals: "you do not hold AT".
  [[nodiscard]] std::string message(const Node& node) const;
  /// A clause for each statement of a block.
  [[nodiscard]] std::string statements(const Node& block) const;
  /// A `modify`, `forbid` or `on`.
  [[nodiscard]] std::string exception(ast::Hook hook) const;
  /// `lead` and then the part, as in " when ...", or nothing if it was left out.
  [[nodiscard]] std::string clause(std::string_view lead, const Node* part) const;

 private:
  [[nodiscard]] std::vector<std::string> each(ast::NodeList nodes) const;
  [[nodiscard]] std::string operand(const Node& node, int tightness) const;
  [[nodiscard]] std::string unary(ast::Unary node) const;
  [[nodiscard]] std::string binary(ast::Binary node) const;
  [[nodiscard]] std::string division(ast::Division node) const;
  [[nodiscard]] std::string range(ast::Range node) const;
  [[nodiscard]] std::string field(ast::AnyField node) const;
  [[nodiscard]] std::string application(ast::Call node) const;
  [[nodiscard]] std::string query(ast::Query node) const;
  [[nodiscard]] std::string path(ast::Path node) const;
  [[nodiscard]] std::string statement(const Node& node) const;
  [[nodiscard]] std::string branch(ast::If node) const;
  [[nodiscard]] std::string loop(ast::For node) const;
  /// The statements of a block, in brackets if there are several.
  [[nodiscard]] std::string grouped(const Node& block) const;
  [[nodiscard]] std::string modifier(ast::Modify node) const;
  /// Names the variables of a query or loop, and gives what they range over.
  std::string bind(ast::Comprehension node);

  std::map<std::string, std::string> names_;
};

std::string in_capitals(std::string text);
/// With a capital and a full stop. Empty stays empty.
std::string as_sentence(std::string text);

}  // namespace muster
