#include "publish/report/questions.hpp"

#include <algorithm>
#include <set>

#include "game/sheets/conditions.hpp"
#include "publish/document/words.hpp"
#include "publish/report/order_forms.hpp"
#include "publish/rulebook/parts.hpp"

namespace muster {
namespace {

std::string standing_answer(const HeldOrders& held, const Question& question) {
  std::vector<std::string> answers;
  for (const HeldLine& line : held.answers) {
    if (line.form == question.name) answers.push_back(line.text + " (this turn)");
  }
  for (const HeldLine& line : held.standing) {
    if (line.form == question.name) answers.push_back(line.text + " (always)");
  }
  return join(answers, "; then ");
}

/// A line that answers it, and when it is asked: the first sentence of its prose.
std::vector<std::string> row_for(Edition& edition, const Question& question) {
  const Node* declared = edition.declaration_of(Syntax::question, question.name);
  const std::string name = spaced(question.name);
  if (const Node* offer = edition.declaration_of(Syntax::order, question.name); declared == nullptr) {
    if (offer == nullptr) return {name + ": no", "Another side makes you this offer."};
    return {name + ": no", "Another side offers this to you with an order such as " +
                               in_quotation_marks(examples_of(edition, ast::Order{*offer}).front()) + "."};
  }
  return {name + ": " + example_answers(edition, {*declared}).front(),
          first_sentence(on_one_line(edition.filled(question.doc)))};
}

std::string conditions_for(Session& session, SideId side, QuestionId question) {
  sheets::Effort effort;
  sheets::ValueReader reader(session.state(), side, sheets::Moment::ahead, effort);
  std::vector<std::string> examples = sheets::condition_examples(reader, question);
  examples.resize(static_cast<std::size_t>(
      std::ranges::count(session.program().conditions, question, &SheetCondition::question)));
  for (std::string& example : examples) example = example_for(session, side, "if " + example);
  return in_a_series(examples, "or");
}

}  // namespace

std::set<QuestionId> questions_to_come(const Program& program) {
  std::set<QuestionId> questions;
  for (const Phase& phase : program.phases) questions.insert(phase.questions.begin(), phase.questions.end());
  std::erase_if(questions, [&](QuestionId question) { return program.questions[question].to_umpire; });
  return questions;
}

Blocks coming_questions(Session& session, SideId side) {
  if (session.over() || !session.state().world.exists(session.state().side_thing(side))) return {};
  const std::set<QuestionId> questions = questions_to_come(session.program());
  if (questions.empty()) return {};
  Edition edition(*session.rules(), terms_of(session));
  Table table{.columns = {"You might write", "When it comes up", "Your answer now"}};
  Bullets conditions;
  for (const QuestionId index : questions) {
    const Question& question = session.program().questions[index];
    table.rows.emplace_back(row_for(edition, question))
        .push_back(standing_answer(session.held_orders(side), question));
    if (const std::string own = conditions_for(session, side, index); !own.empty())
      conditions.items.push_back("An answer to " + in_quotation_marks(spaced(question.name)) + " may go on " +
                                 own + ".");
  }
  if (const std::string general = conditions_for(session, side, absent); !general.empty())
    conditions.items.push_back("Any answer or order may go on " + general + ".");

  Document part;
  part.add(
      Paragraph{"You are asked these only if no answer stands, so one in your sheet saves a round of mail. "
                "It lasts for this turn, or until you cancel it if you "
                "put “always” before it."});
  part.add(without_blank_columns(std::move(table)));
  if (conditions.items.empty()) return std::move(part.blocks);
  part.add(Paragraph{"You may add a condition, and then “otherwise” and what you do if it is not met."});
  part.add(std::move(conditions));
  return std::move(part.blocks);
}

}  // namespace muster
