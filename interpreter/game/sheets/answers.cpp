#include "game/sheets/answers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/sheets/arguments.hpp"
#include "game/sheets/values/splits.hpp"
#include "support/diagnostic.hpp"

namespace muster::sheets {
namespace {

SheetLine faulty_line(std::string why) { return {.kind = SheetLine::Kind::error, .remark = std::move(why)}; }

SheetLine no_such_question(const Program& program, Phrase name, Effort& effort) {
  effort.spend(program.questions.size() * Effort::of_a_rule);
  std::vector<std::string> names;
  for (const Question& question : program.questions) names.push_back(spaced(question.name));
  const std::string hint = did_you_mean(written(name), names);
  return faulty_line(
      fmt::format("no question is called {}{}{}", cited(written(name)), hint.empty() ? "" : ". ", hint));
}

}  // namespace

AnswerLines::AnswerLines(State& state, const SheetContext& context, Effort& effort)
    : state_(state), context_(context), effort_(effort), ahead_(state, context.side, Moment::ahead, effort) {
  for (const Question& question : state.program->questions) {
    for (const Pattern& pattern : question.patterns) {
      if (!opening_words(pattern).empty()) worded_.emplace_back(QuestionId(names_.size()), &pattern);
    }
    names_.push_back(letters_of(question.name));
  }
}

AnswerLines::Mention AnswerLines::question_named(Phrase line) const {
  Mention mention;
  std::size_t longest = 0;
  for (std::size_t i = 0; i < names_.size(); ++i) {
    const std::size_t length = leading(line, names_[i]);
    if (length <= longest) continue;
    longest = length;
    const bool has_colon = length < line.size() && line[length].key == ":";
    mention = {QuestionId(i), without_pauses(line.subspan(length)), has_colon};
  }
  if (mention.has_colon) return mention;
  const Mention worded = question_worded(line);
  return worded.question != absent ? worded : mention;
}

AnswerLines::Mention AnswerLines::question_worded(Phrase line) const {
  Mention mention;
  int most = 0;
  for (const auto& [question, pattern] : worded_) {
    // Of questions with the same words, the one that is open.
    int bonus = 0;
    for (const Request* request : context_.open) bonus += request->question == question ? 1 : 0;
    for (const Split& split :
         split_by_pattern(line, state_.program->questions[question], *pattern, effort_)) {
      const int weight = 2 * split.literals + std::min(bonus, 1);
      if (split.literals == 0 || weight <= most) continue;
      most = weight;
      mention = {question, line, true};
    }
  }
  return mention;
}

/// `question` is absent for any. Nothing if none such is open and still without a line.
std::optional<SheetLine> AnswerLines::to_open(QuestionId question, Phrase text) {
  std::optional<SheetLine> refused;
  for (const bool revising : {false, true}) {
    for (const Request* request : context_.open) {
      if (request->type != RequestType::answer || request->replied != revising) continue;
      if (answered_.contains(request->id) || (question != absent && request->question != question)) continue;
      ValueReader& reader =
          readers_.try_emplace(request->id, state_, context_.side, Moment::now, effort_).first->second;
      const Reply reply = read_reply(reader, *request, written(text));
      if (reply.kind == Reply::Kind::answer || reply.kind == Reply::Kind::defaulted) {
        return SheetLine{.kind = SheetLine::Kind::answer,
                         .form = request->question,
                         .request = request->id,
                         .text = std::string(written(text)),
                         .understood = fmt::format("{}: {}", spaced(request->label), reply.text)};
      }
      if (!refused)
        refused = faulty_line(reply.kind == Reply::Kind::refused ? reply.text : "that is not an answer");
    }
  }
  return refused;
}

SheetLine AnswerLines::ahead(QuestionId question, Phrase text) {
  const Question& form = state_.program->questions[question];
  if (text.empty()) return faulty_line(fmt::format("the answer is missing after \"{}:\"", spaced(form.name)));
  std::string answer_text(written(text));
  if (!is_one_of(text, {"default"})) {
    const ParsedArguments arguments = read_answer(ahead_, form, {}, text);
    if (arguments.failed()) return faulty_line(arguments.why());
    answer_text = expanded(written(text), arguments.expansions);
  }
  return {.kind = SheetLine::Kind::answer,
          .form = question,
          .text = answer_text,
          .understood = fmt::format("{}: {}", spaced(form.name), answer_text)};
}

SheetLine AnswerLines::answer(const Mention& mention) {
  if (std::optional<SheetLine> line = to_open(mention.question, mention.rest)) return *line;
  SheetLine line = ahead(mention.question, mention.rest);
  line.understood += ", if asked this turn";
  return line;
}

SheetLine AnswerLines::cancellation(Phrase what) const {
  if (is_one_of(what, {"all", "standingorders", "allstandingorders"})) {
    return {.kind = SheetLine::Kind::cancel, .understood = "cancel all standing orders"};
  }
  const Mention mention = question_named(what);
  if (mention.question == absent || !mention.rest.empty()) {
    SheetLine line = no_such_question(*state_.program, what, effort_);
    line.remark +=
        " (`cancel` ends a standing order; to withdraw other orders, send the sheet again without them)";
    return line;
  }
  return {.kind = SheetLine::Kind::cancel,
          .form = mention.question,
          .understood = "cancel " + spaced(state_.program->questions[mention.question].name)};
}

std::optional<SheetLine> AnswerLines::by_keyword(Phrase line) {
  if (line.size() < 2) return std::nullopt;
  if (line.front().key == "cancel") return cancellation(without_pauses(line.subspan(1)));
  const std::size_t standing =
      std::max({leading(line, "always"), leading(line, "standing"), leading(line, "standingorder")});
  if (standing == 0 && line.front().key != "answer") return std::nullopt;

  const Phrase rest = without_pauses(line.subspan(std::max<std::size_t>(standing, 1)));
  const Mention mention = question_named(rest);
  if (mention.question == absent) {
    const std::vector<Phrase> parts = split_at(rest, {":"});
    if (parts.size() > 1) return no_such_question(*state_.program, parts.front(), effort_);
    return standing == 0 ? bare(rest) : std::nullopt;
  }
  if (standing == 0) return answer(mention);
  SheetLine result = ahead(mention.question, mention.rest);
  if (result.kind == SheetLine::Kind::error) return result;
  result.kind = SheetLine::Kind::standing;
  result.understood = "always " + result.understood;
  return result;
}

std::optional<SheetLine> AnswerLines::by_question(Phrase line) {
  const Mention mention = question_named(line);
  if (mention.question == absent) return std::nullopt;
  return answer(mention);
}

std::optional<SheetLine> AnswerLines::bare(Phrase line) { return to_open(absent, line); }

}  // namespace muster::sheets
