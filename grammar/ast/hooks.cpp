#include "grammar/ast/hooks.hpp"

#include "grammar/tree.hpp"

namespace muster::ast {
namespace {

std::string_view keyword_of(Operation operation) {
  const std::string_view words = words_of(operation);
  return words.starts_with("at ") ? words.substr(3) : words;
}

}  // namespace

std::string_view words_of(Operation operation) {
  switch (operation) {
    case Operation::plus: return "plus";
    case Operation::minus: return "minus";
    case Operation::times: return "times";
    case Operation::to: return "to";
    case Operation::at_least: return "at least";
    case Operation::at_most: return "at most";
  }
  return {};
}

Operation Modify::operation() const {
  using enum Operation;
  for (const Operation each : {plus, minus, times, to, at_least}) {
    if (has(keyword_of(each))) return each;
  }
  return at_most;
}

const Node& Modify::operand() const { return *part(keyword_of(operation())); }

std::string_view word_of(Moment moment) {
  switch (moment) {
    case Moment::event: break;
    case Moment::change: return "change";
    case Moment::start: return "start";
    case Moment::end: return "end";
    case Moment::roll: return "roll";
    case Moment::expire: return "expire";
  }
  return {};
}

Moment moment_of(const Node& node) {
  using enum Moment;
  if (!node.is(Syntax::on) && !node.is(Syntax::remove)) return event;
  for (const Moment each : {change, start, end, roll, expire}) {
    if (find_clause(node, word_of(each)) != nullptr) return each;
  }
  return event;
}

}  // namespace muster::ast
