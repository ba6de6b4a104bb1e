// The rulebook's entries for orders and questions.
#include <algorithm>

#include "game/sheets/usage.hpp"
#include "publish/document/words.hpp"
#include "publish/rulebook/parts.hpp"
#include "publish/rulebook/prose.hpp"

namespace muster {
namespace {

bool has_slot_for(const Pattern& pattern, int parameter) {
  return std::any_of(pattern.begin(), pattern.end(), [&](const PatternPart& part) {
    return part.parameter == parameter || has_slot_for(part.parts, parameter);
  });
}

/// What an order's body demands, as labels and values.
Table terms_of(ast::Order order, Prose prose) {
  std::vector<std::string> costs;
  std::vector<std::string> limits;
  std::vector<std::string> refusals;
  for (const Node& member : order.members()) {
    if (const std::optional let = ast::as<ast::Let>(member)) prose.learn(*let);
    if (const std::optional require = ast::as<ast::Require>(member))
      refusals.push_back("“" + prose.message(require->reason()) + "”");
    if (const std::optional price = ast::as<ast::Price>(member)) {
      costs.push_back(prose.expression(price->cost()) + prose.clause(" from ", price->payer()) +
                      prose.clause(" to ", price->payee()));
    }
    if (const std::optional limit = ast::as<ast::Limit>(member)) {
      std::vector<std::string> keys;
      for (const Node& key : limit->per()) {
        if (key.text != "self") keys.push_back(prose.expression(key));
      }
      limits.push_back(prose.expression(limit->most()) + " a turn" +
                       (keys.empty() ? "" : " for each " + in_a_series(keys)) +
                       prose.clause(", counting ", limit->counting()));
    }
  }
  Table terms;
  if (!costs.empty()) terms.rows.push_back({"Cost", join(costs, "; ")});
  if (!limits.empty()) terms.rows.push_back({"Limit", join(limits, "; ")});
  if (!refusals.empty()) terms.rows.push_back({"Refused with", join(refusals, ";\n")});
  return terms;
}

/// Parameters are called as the usage line calls them.
Prose prose_of(const Program& program, const Form& form, std::vector<std::string>& glossary) {
  Prose prose;
  prose.call("self", the_side(program));
  for (const Parameter& parameter : form.parameters) {
    const std::string name = in_capitals(parameter.name);
    prose.call(parameter.name, name);
    if (parameter.type->is(Tag::boolean) && parameter.doc.empty()) continue;
    if (!is_written(form, static_cast<int>(&parameter - form.parameters.data()))) continue;
    const std::string expected =
        parameter.new_kind == absent ? expected_of(program, parameter.type) : "a new name";
    glossary.push_back(name + ": " + (parameter.doc.empty() ? expected : on_one_line(parameter.doc)));
  }
  return prose;
}

}  // namespace

bool is_written(const Form& form, int parameter) {
  return std::any_of(form.patterns.begin(), form.patterns.end(),
                     [&](const Pattern& pattern) { return has_slot_for(pattern, parameter); });
}

std::string how_to_write(const Order& order) {
  Form form = static_cast<const Form&>(order);
  if (order.only_agrees) form.parameters[order.partner].name = "proposer";
  return join(usage_of(form), "\n");
}

Blocks explain_order(const Program& program, ast::Order order) {
  const OrderId index = find_named(program.orders, order.name());
  if (index == absent) return {};
  const Order& form = program.orders[index];
  std::vector<std::string> glossary;
  const Prose prose = prose_of(program, form, glossary);
  Table terms = terms_of(order, prose);
  if (!glossary.empty()) terms.rows.insert(terms.rows.begin(), {"Where", join(glossary, ";\n")});
  if (form.by_umpire) terms.rows.push_back({"Given by", "the umpire"});
  if (form.partner != absent) {
    const std::string words = form.counterpart == absent
                                  ? ""
                                  : ", who writes “" + how_to_write(program.orders[form.counterpart]) + "”";
    terms.rows.push_back({"Agreed by", prose.clause("", order.partner()) + words});
  }
  Document part;
  part.add(Verbatim{how_to_write(form)});
  part.add_all(unless_empty(std::move(terms)));
  return std::move(part.blocks);
}

Blocks explain_question(const Program& program, ast::Question question) {
  const QuestionId index = find_named(program.questions, question.name());
  if (index == absent) return {};
  const Prose prose(question.node());
  Table terms{.rows = {{"Put to", prose.clause("", question.addressee())}}};
  for (const ast::Asks asks : question.prompts()) {
    if (!asks.text().is(Syntax::text) || asks.repeats()) continue;
    terms.rows.push_back({"Asks", prose.expression(asks.text())});
    break;
  }
  const Question& form = program.questions[index];
  terms.rows.push_back({"Answer", form.parameters.size() == 1 ? expected_of(program, form.parameters[0].type)
                                                              : join(usage_of(form), ", or ")});
  if (const Node* fallback = question.fallback(); fallback != nullptr && !fallback->is(Syntax::block)) {
    const bool is_choice = question.defaults_to_first() || question.defaults_to_random();
    terms.rows.push_back(
        {"If unanswered", is_choice ? "the " + fallback->text + " choice" : prose.expression(*fallback)});
  }
  return {std::move(terms)};
}

}  // namespace muster
