// Rules put into plain words for the rulebook. It is a paraphrase for players and is never read back: a
// value or procedure is called by its name, and is explained where it is declared.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "grammar/syntax.hpp"
#include "program/names.hpp"

namespace muster {

class Prose {
 public:
  Prose() = default;
  /// Inside a declaration: its parameters are called by what they are.
  explicit Prose(const Node& declaration);

  void call(const std::string& name, std::string words) { names_[name] = std::move(words); }
  /// Lets a `let` stand for its value, if that is short.
  void learn(const Node& let);

  [[nodiscard]] std::string expression(const Node& node) const;
  /// In brackets, if it has conditions or operators.
  [[nodiscard]] std::string term(const Node& node) const;
  /// A message, with each gap in capitals: "you do not hold AT".
  [[nodiscard]] std::string message(const Node& node) const;
  /// A clause for each statement of a block.
  [[nodiscard]] std::string statements(const Node& block) const;
  /// A `modify`, `forbid` or `on`.
  [[nodiscard]] std::string exception(const Node& node) const;
  /// " when ...", or nothing.
  [[nodiscard]] std::string clause(const Node& node, std::string_view keyword, std::string_view lead) const;

 private:
  [[nodiscard]] std::vector<std::string> each(const std::vector<Node>& nodes) const;
  [[nodiscard]] std::string operand(const Node& node, int tightness) const;
  [[nodiscard]] std::string operation(const Node& node) const;
  [[nodiscard]] std::string field(const Node& node) const;
  [[nodiscard]] std::string application(const Node& node) const;
  [[nodiscard]] std::string query(const Node& node) const;
  [[nodiscard]] std::string path(const Node& node) const;
  [[nodiscard]] std::string statement(const Node& node) const;
  [[nodiscard]] std::string control(const Node& node) const;
  [[nodiscard]] std::string modifier(const Node& node) const;
  /// Names the variables of a query or loop, and gives what they range over.
  std::string bind(const Node& node);

  std::map<std::string, std::string> names_;
};

std::string in_capitals(std::string text);
/// With a capital and a full stop. Empty stays empty.
std::string as_sentence(std::string text);

}  // namespace muster
