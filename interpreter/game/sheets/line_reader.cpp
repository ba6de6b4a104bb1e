#include "game/sheets/line_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>

#include "game/sheets/rehearsal.hpp"
#include "support/text.hpp"

namespace muster::sheets {
namespace {

std::vector<Offer> open_offers(const SheetContext& context) {
  std::vector<Offer> offers;
  for (const Request* request : context.open) {
    if (request->type == RequestType::orders)
      offers.insert(offers.end(), request->offers.begin(), request->offers.end());
  }
  return offers;
}

/// Any words make a name, so one that is not in quotation marks may have swallowed the next order.
std::vector<std::string> notes_on_names(std::span<const NewName> names, const std::string& line) {
  std::vector<std::string> notes;
  for (const NewName& given : names) {
    const std::vector<Token> tokens = tokens_of(given.name);
    const auto is_link = [](const Token& token) { return is_among(token.written, ", . and then also"); };
    const auto link = std::ranges::find_if(tokens, is_link);
    if (tokens.end() - link > 2 && line.find('"' + given.name + '"') == std::string::npos)
      notes.push_back(fmt::format("all of {} is taken for the name; another order needs a line of its own",
                                  cited(given.name)));
  }
  return notes;
}

}  // namespace

SheetLine split_line() {
  return {.kind = SheetLine::Kind::error,
          .remark = "this looks like the end of the order above; put it all on one line",
          .harm = SheetLine::Harm::line_above};
}

LineReader::LineReader(State& state, const SheetContext& context)
    : state_(state),
      context_(context),
      offers_(open_offers(context)),
      phases_(phases_to_come(state, context.side)),
      reader_(state, context.side, Moment::ahead, effort_),
      orders_(reader_, offers_),
      interpreter_(state, context.side, is_for_any_date()),
      answers_(state, context, effort_, interpreter_) {}

bool LineReader::is_own_name(std::string_view text) {
  effort_.spend(state_.seats.size() * Effort::of_a_rule);
  return text.size() > 1 && read_side(state_, text).who == Viewer(context_.side);
}

SentenceReader LineReader::sentence_reader(Vocabulary& vocabulary) const {
  return {vocabulary, offers_, [this](OrderId order) {
            return is_for_any_date() || is_due(*state_.program, phases_, offers_, order);
          }};
}

/// An error has a `form` only if the line is like an order, and a `text` only if it has that order's shape.
SheetLine LineReader::strictly(Phrase line) {
  const std::size_t names = reader_.promised().size();
  const Recognition order = orders_.recognise(written(line));
  if (order.error.empty()) {
    const SheetLine given{.kind = SheetLine::Kind::order,
                          .form = order.order,
                          .text = order.text,
                          .understood = order.understood,
                          .doubt = order.warning,
                          .notes = notes_on_names(std::span(reader_.promised()).subspan(names), order.text)};
    return answers_.as_consent(given).value_or(given);
  }
  if (is_one_of(line, {"pass", "ipass", "noorders"}))
    return {.kind = SheetLine::Kind::pass, .understood = "pass"};
  if (is_one_of(line, {"wait"})) return {.kind = SheetLine::Kind::wait, .understood = "wait, and ask again"};
  std::optional<SheetLine> answer = answers_.by_keyword(line);
  if (!answer) answer = answers_.by_question(line);
  if (answer && (answer->is_obeyed() || order.order == absent)) return *answer;
  if (order.order == absent) return {};
  const bool has_colon = std::ranges::find(line, ":", &Token::key) != line.end();
  if (answer && has_colon && !order.has_its_shape) return *answer;
  return {.kind = SheetLine::Kind::error,
          .form = order.order,
          .text = order.has_its_shape ? order.text : "",
          .remark = order.error};
}

std::optional<SheetLine> LineReader::read_strictly(const std::string& text) {
  const std::size_t names = reader_.promised().size();
  if (SheetLine line = strictly(tokens_of(text)); line.is_obeyed()) return line;
  reader_.keep_promises(names);
  return std::nullopt;
}

bool LineReader::would_obey(const std::string& text, bool in_own_words) {
  if (text.size() > max_line_bytes) return false;
  const std::size_t names = reader_.promised().size();
  const std::vector<Token> tokens = tokens_of(text);
  const auto obeyed = [&](Vocabulary& vocabulary) {
    // Only a line that opens as an order does is worth trying: a quoted report has hundreds.
    const std::vector<Term> terms = vocabulary.terms_of(tokens);
    if (terms.empty() ||
        (!in_own_words && !vocabulary.is_orders_word(terms.front()) && !answers_.names_question(tokens)))
      return false;
    ValueReader& reader = vocabulary.reader();
    const std::size_t known = reader.promised().size();
    const bool is_order = Recogniser(reader, offers_).recognise(text).error.empty();
    reader.keep_promises(known);
    return is_order || (in_own_words && !sentence_reader(vocabulary).orders_in(terms).empty()) ||
           (answers_.names_question(tokens) && strictly(tokens).is_obeyed());
  };
  const bool obeys = interpreter_.with_vocabulary(obeyed).value_or(false);
  reader_.keep_promises(names);
  return obeys;
}

SheetLines LineReader::read(const std::string& text, const Setting& setting) {
  const std::vector<Token> tokens = tokens_of(text);
  SheetLines lines = read_part(tokens, setting);
  if (lines.size() == 1) lines.front().written = text;
  interpreter_.learn(reader_.promised());
  return lines;
}

SheetLines LineReader::read_part(Phrase line, const Setting& setting) {
  const std::size_t names = reader_.promised().size();
  SheetLine strict = strictly(line);
  strict.written = written(line);
  if (strict.is_obeyed() || !strict.notes.empty()) return {strict};
  if (std::optional<SheetLine> bare = setting.is_alone ? answers_.bare(line) : std::nullopt;
      bare && bare->is_obeyed())
    return {*bare};
  if (strict.kind == SheetLine::Kind::ignored && continues_order(written(line), setting.above))
    return {split_line()};

  for (const std::string_view word : {"wait", "pass"}) {
    const bool is_slip = strict.kind == SheetLine::Kind::ignored && line.size() == 1 &&
                         edit_distance(line.front().key, word) == 1;
    if (is_slip && line.front().key.front() == word.front() && !is_own_name(written(line)))
      return {error_line(fmt::format("did you mean \"{}\"?", word))};
  }

  const std::span<const NewName> promised = std::span(reader_.promised()).subspan(names);
  const std::vector<NewName> given(promised.begin(), promised.end());
  reader_.keep_promises(names);
  SheetLines lines;
  const std::vector<Phrase> clauses = split_at(line, {";"});
  if (clauses.size() > 1 && strict.form != absent && !std::ranges::any_of(clauses, begins_with_otherwise)) {
    for (const Phrase clause : clauses) std::ranges::move(read_part(clause, {}), std::back_inserter(lines));
    for (SheetLine& part : lines) {
      if (part.kind == SheetLine::Kind::ignored && part.notes.empty())
        part.notes.emplace_back("this shares a line with an order, but is not one");
    }
  } else {
    lines = read_sentences(line, strict, setting);
  }
  // Even from a line with a mistake, so that the lines that use its name are not blamed as well.
  if (reader_.promised().size() == names)
    std::ranges::for_each(given, [&](const NewName& name) { reader_.promise(name); });
  return lines;
}

std::optional<ConditionText> LineReader::heading_condition(const std::string& text) {
  if (text.size() > max_line_bytes) return std::nullopt;
  const std::vector<Token> tokens = tokens_of(text);
  const bool has_colon = text.ends_with(':');
  const auto opens = [&](std::string_view words) {
    return !tokens.empty() && is_among(tokens.front().key, words);
  };
  if (has_colon && (opens("should") || leading(tokens, "incase") > 0 || leading(tokens, "intheevent") > 0))
    return last_condition_ = read_condition(reader_, absent, without_pauses(tokens));
  const std::vector<Branch> branches = branches_of(reader_, absent, tokens);
  if (branches.size() != 1) return std::nullopt;
  const Branch& only = branches.front();
  if (only.condition.empty()) {
    if (!only.body.empty() && !has_colon) return std::nullopt;
    if (last_condition_.text.empty())
      return ConditionText{.error = "the condition before this cannot be judged"};
    return ConditionText{opposite_of(last_condition_.text)};
  }
  const auto names_something = [&](Vocabulary& vocabulary) {
    const std::vector<Term> terms = vocabulary.terms_of(tokens);
    return std::ranges::any_of(terms, &Term::is_particular) &&
           sentence_reader(vocabulary).hint_for(terms, absent).order == absent;
  };
  ConditionText condition = read_condition(reader_, absent, only.condition);
  const bool is_bare =
      only.body.empty() && opens("if unless") &&
      (condition.error.empty() || interpreter_.with_vocabulary(names_something).value_or(false));
  if (!has_colon && (!is_bare || answers_.is_answer_ahead(tokens))) return std::nullopt;
  return last_condition_ = std::move(condition);
}

LineReader::Heading LineReader::heading_kind(const std::string& text) {
  const std::vector<Token> tokens = tokens_of(text);
  const auto kind = [&](Vocabulary& vocabulary) {
    const std::vector<Term> terms = vocabulary.terms_of(without_pauses(tokens));
    if (terms.size() == 1 && terms.front().is_particular() && terms.front().has_name())
      return Heading::subject;
    for (const Role role : {Role::hedge, Role::negation, Role::correction}) {
      if (has_role(terms, role)) return Heading::hedge;
    }
    const auto is_person = [&](const Term& term) {
      return term.is("umpire") || (term.has_name() && vocabulary.names_a_side(term));
    };
    const auto is_foreign = [](const Term& term) { return term.role == Role::content && term.names.empty(); };
    return std::ranges::any_of(terms, is_person) && std::ranges::any_of(terms, is_foreign)
               ? Heading::attribution
               : Heading::plain;
  };
  return interpreter_.with_vocabulary(kind).value_or(Heading::plain);
}

/// Whether the two read strictly as one order, of which `holds` is true. Mail programs fold long lines.
bool LineReader::reads_as_one(std::string_view start, std::string_view rest,
                              const std::function<bool(const Recognition&)>& holds) {
  const std::size_t known = reader_.promised().size();
  return std::ranges::any_of(std::array{" ", ", "}, [&](std::string_view joint) {
    const Recognition whole = orders_.recognise(fmt::format("{}{}{}", start, joint, rest));
    const bool reads = whole.error.empty() && holds(whole);
    reader_.keep_promises(known);
    return reads;
  });
}

/// For a line that is like no order. Unlike one that `completes` is asked about, it may be the end of a text.
bool LineReader::continues_order(std::string_view line, const std::string& order) {
  const std::vector<NewName>& names = reader_.promised();
  // Any words at all would lengthen a new name.
  const auto lengthens_no_name = [&, known = names.size()](const Recognition&) {
    return names.size() == known || !names.back().name.ends_with(line);
  };
  return !order.empty() && !is_own_name(line) && reads_as_one(order, line, lengthens_no_name);
}

bool LineReader::completes(const SheetLine& first, const std::string& rest, std::size_t names) {
  if (first.written.size() + rest.size() >= max_line_bytes || is_own_name(rest)) return false;
  const bool is_error = first.kind == SheetLine::Kind::error;
  const auto reads_exactly = [&](const std::string& start) {
    // Any words at all would lengthen a new name or a text.
    return reads_as_one(start, rest, [&](const Recognition& whole) {
      return whole.end_of_text <= start.size() && whole.text != first.text;
    });
  };
  // The names that the first line gave would be found to be in use.
  const std::vector<NewName> promised = reader_.promised();
  reader_.keep_promises(names);
  const bool is_exact = reads_exactly(first.written) || (!is_error && reads_exactly(first.text));
  for (const NewName& name : std::span(promised).subspan(names)) reader_.promise(name);
  if (is_exact || (!is_error && first.notes.empty())) return is_exact;

  const auto reads_plainly = [&](Vocabulary& vocabulary) {
    const std::string whole = first.written + ' ' + rest;
    const std::vector<Token> tokens = tokens_of(whole);
    const std::vector<Term> terms = vocabulary.terms_of(tokens);
    const std::vector<Paraphrase> found =
        terms.empty() ? std::vector<Paraphrase>() : sentence_reader(vocabulary).orders_in(terms);
    if (found.size() != 1 || !found.front().remark.empty() || found.front().line == first.text) return false;
    ValueReader& reader = vocabulary.reader();
    const std::size_t known = reader.promised().size();
    const Recognition order = Recogniser(reader, offers_).recognise(found.front().line);
    reader.keep_promises(known);
    return order.error.empty() && order.end_of_text == 0;
  };
  return interpreter_.with_vocabulary(reads_plainly).value_or(false);
}

}  // namespace muster::sheets
