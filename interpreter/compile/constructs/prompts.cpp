#include "compile/constructs/prompts.hpp"

#include "compile/constructs/forms.hpp"
#include "compile/core/typing.hpp"
#include "compile/expressions/conditions.hpp"
#include "compile/expressions/expressions.hpp"
#include "compile/expressions/queries.hpp"
#include "compile/statements/knowledge.hpp"
#include "compile/statements/loops.hpp"

namespace muster {
namespace {

/// Does `add` as often as the line is said.
void for_each_saying(Body& body, Sequence& sequence, ast::Question question, ast::Asks line,
                     const std::function<Expr(Expr)>& add) {
  lower_needed_lets(body, sequence, ast::Form{question.node()}, line);
  if (line.repeats()) return sequence.add(for_each_match(body, line.comprehension(), false, add));
  const Body::Scope condition(body);
  const Expr applies = assume(body, line.comprehension().where());
  sequence.add(body.when(applies, add(nullptr)));
}

Expr lower_roster(Body& body, const Node& node, Expr hearers) {
  const Expr items = lower_present(body, node);
  check_for_leaks(body, items, hearers);
  if (items->is(Tag::list) || items->is(Tag::bag) || items->failed()) return items;
  return body.error(node.span,
                    "a roster is a list or a bag, but this is " + a_value_of(body.program, items->type),
                    "Put it in square brackets, to make a list of one.");
}

Expr lower_briefing(Body& body, ast::Question question) {
  Sequence sequence(body);
  const Expr start = sequence.bind(body.mark());
  for (const ast::Asks line : question.prompts()) {
    if (line.briefed() == nullptr) continue;
    for_each_saying(body, sequence, question, line, [&](Expr) {
      const Expr hearers = lower(body, *line.briefed());
      const Expr text = lower_message(body, line.text());
      check_for_leaks(body, text, hearers);
      const Expr items = line.items() != nullptr ? lower_roster(body, *line.items(), hearers) : nullptr;
      return body.sequence({body.push(as_audience(body, hearers, line.briefed()->span)), body.push(text),
                            body.push(items != nullptr ? items : body.null()),
                            body.push(items != nullptr ? body.number(items->type->id) : body.null())});
    });
  }
  return sequence.finish(body.native(Native::end_list, body.types.list_of(int_type), {start}));
}

}  // namespace

Expr lower_addressee(Body& body, ast::Question question) {
  const Temporarily pure(body.capabilities, 0);
  return question.addressee() != nullptr ? lower_side(body, *question.addressee()) : body.null();
}

Expr lower_prompt(Body& body, ast::Question question) {
  const Body::Scope scope(body);
  const Temporarily pure(body.capabilities, 0);
  if (question.prompts().empty()) return body.text(spaced(question.name()) + "?");
  Sequence sequence(body);
  const Expr start = sequence.bind(body.mark());
  const Expr hearer = lower_addressee(body, question);
  for (const ast::Asks line : question.prompts()) {
    if (line.items() != nullptr) continue;
    for_each_saying(body, sequence, question, line, [&](Expr) {
      const Expr text = lower_message(body, line.text());
      check_for_leaks(body, text, question.addressee()->text == "umpire" ? body.null() : hearer);
      return body.push(text);
    });
  }
  const Expr all = body.native(Native::end_list, body.types.list_of(text_type), {start});
  return sequence.finish(body.native(Native::joined, text_type, {all, body.text("\n")}, text_type->id));
}

FunctionId declare_briefing(Compilation& compilation, ast::Question question,
                            const std::vector<Named>& context) {
  for (const ast::Asks line : question.prompts()) {
    if (line.briefed() == nullptr) continue;
    if (question.addressee() != nullptr && !ast::is_name(*question.addressee(), "umpire")) {
      compilation.error(line.span(), "only a question to the umpire can brief sides",
                        "Use `asks` for the side that is asked, or `tell` the others before asking.");
    }
    return compilation.declare_function(
        {.name = question.name(), .source = &question.node(), .parameters = context},
        [question](Body& body) { return lower_briefing(body, question); });
  }
  return absent;
}

}  // namespace muster
