#include "compile/constructs/choices.hpp"

#include <algorithm>

#include "compile/expressions/names.hpp"
#include "compile/expressions/operators.hpp"
#include "compile/statements/loops.hpp"

namespace muster {

bool has_listed_choices(const Parameter& answer) {
  const Type* type = answer.type;
  if (type->item != nullptr) return false;
  return answer.domain != absent || answer.bounds != absent || type->is(Tag::boolean) ||
         type->is(Tag::enumeration) || type->is(Tag::thing) || (type->has_low() && type->has_high());
}

Expr for_each_choice(Body& body, const Parameter& answer, const std::vector<Expr>& earlier,
                     const std::function<Expr(Expr value)>& inner) {
  const Type* type = body.types.required(answer.type);
  const auto visit = [&](Expr value) { return inner(body.retyped(value, type)); };
  if (answer.domain != absent || type->is(Tag::thing)) {
    const Expr item = body.new_local(type);
    return body.each(
        item, answer.domain != absent ? body.call(answer.domain, earlier) : things_of(body, type->kind()),
        visit(item), type->is(Tag::thing));
  }
  if (!type->is(Tag::integer)) {
    const Word count =
        type->is(Tag::boolean) ? 2 : std::ssize(body.program.enumerations[type->index].members);
    return count_between(body, body.number(0), body.number(count - 1), visit);
  }
  if (answer.bounds == absent)
    return count_between(body, body.number(type->low), body.number(type->high), visit);
  Sequence sequence(body);
  const Expr bounds = sequence.bind(body.call(answer.bounds, earlier));
  return sequence.finish(count_between(
      body, extreme(body, Comparison::greater, body.item(bounds, 0, type), body.number(type->low)),
      extreme(body, Comparison::less, body.item(bounds, 1, type), body.number(type->high)), visit));
}

const Parameter* first_unlisted(const Question& question) {
  const auto found = std::ranges::find_if(question.parameters, [](const Parameter& answer) {
    return answer.fallback == absent && !has_listed_choices(answer);
  });
  return found == question.parameters.end() ? nullptr : &*found;
}

Expr for_each_legal_form(Body& body, const Question& question, const std::vector<Expr>& arguments,
                         const std::function<Expr(std::vector<Expr> answers)>& inner) {
  const std::size_t index = arguments.size() - question.context.size();
  if (index == question.parameters.size()) {
    return body.when(body.call(question.check, arguments),
                     inner({arguments.begin() + std::ssize(question.context), arguments.end()}));
  }
  const Parameter& answer = question.parameters[index];
  Sequence sequence(body);
  const Expr start = sequence.bind(body.mark());
  if (answer.fallback != absent) sequence.add(body.push(body.call(answer.fallback, arguments)));
  if (has_listed_choices(answer))
    sequence.add(for_each_choice(body, answer, arguments, [&](Expr value) { return body.push(value); }));
  const Expr value = body.new_local(answer.type);
  const Expr choices = body.native(Native::end_list, body.types.list_of(answer.type), {start});
  return sequence.finish(
      body.each(value, choices, for_each_legal_form(body, question, followed_by(arguments, {value}), inner)));
}

}  // namespace muster
