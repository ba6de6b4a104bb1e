#include "publish/report/questions.hpp"

#include <algorithm>
#include <set>

#include "game/sheets/conditions.hpp"
#include "publish/document/words.hpp"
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
  return answers.empty() ? "not given" : join(answers, "; then ");
}

/// A line that answers it, and when it is asked: the first sentence of its prose.
std::vector<std::string> row_for(Edition& edition, const Question& question) {
  const auto declared = std::ranges::find_if(edition.rules().declarations, [&](const Declaration& each) {
    return each.node.is(Syntax::question) && each.node.text == question.name;
  });
  const std::string name = spaced(question.name);
  if (declared == edition.rules().declarations.end())
    return {name + ": no", "Another side makes you this offer."};
  const std::string prose = on_one_line(edition.filled(question.doc));
  const std::size_t stop = prose.find(". ");
  return {name + ": " + example_answers(edition, {declared->node}).front(),
          stop == std::string::npos ? prose : prose.substr(0, stop + 1)};
}

std::string conditions_for(Session& session, SideId side, QuestionId question) {
  sheets::Effort effort;
  sheets::ValueReader reader(session.state(), side, sheets::Moment::ahead, effort);
  std::vector<std::string> examples = sheets::condition_examples(reader, question);
  examples.resize(static_cast<std::size_t>(
      std::ranges::count(session.program().conditions, question, &SheetCondition::question)));
  for (std::string& example : examples) example = "“if " + example + "”";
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
  Table table{.columns = {"For example", "About", "Your answer now"}};
  Bullets conditions;
  for (const QuestionId index : questions) {
    const Question& question = session.program().questions[index];
    table.rows.emplace_back(row_for(edition, question))
        .push_back(standing_answer(session.held_orders(side), question));
    if (const std::string own = conditions_for(session, side, index); !own.empty())
      conditions.items.push_back("After an answer to “" + spaced(question.name) + "”: " + own);
  }
  if (const std::string general = conditions_for(session, side, absent); !general.empty())
    conditions.items.push_back("After any answer or order: " + general);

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
