#include "game/sheets/line_reader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/sheets/rehearsal.hpp"
#include "support/text.hpp"

namespace muster::sheets {
namespace {

using LineKind = SheetLine::Kind;

std::vector<Offer> open_offers(const SheetContext& context) {
  std::vector<Offer> offers;
  for (const Request* request : context.open) {
    if (request->type == RequestType::orders)
      offers.insert(offers.end(), request->offers.begin(), request->offers.end());
  }
  return offers;
}

SheetLine error_line(std::string why) { return {.kind = LineKind::error, .remark = std::move(why)}; }

/// Players' remarks are not refused, but one that might have been meant as an order is warned of.
SheetLine warned_line(std::string why) { return {.remark = "not an order", .notes = {std::move(why)}}; }

bool is_otherwise(Phrase line) {
  return !line.empty() && (is_among(line.front().key, "otherwise else") || leading(line, "ifnot") == 2);
}

/// Any words make a name, so one may have swallowed the next order.
std::vector<std::string> notes_on_names(std::span<const NewName> names) {
  std::vector<std::string> notes;
  for (const NewName& given : names) {
    const std::vector<Token> tokens = tokens_of(given.name);
    const auto is_link = [](const Token& token) { return is_among(token.written, ", . and then also"); };
    const auto link = std::ranges::find_if(tokens, is_link);
    if (tokens.end() - link > 2)
      notes.push_back(fmt::format("all of {} is taken for the name; another order needs a line of its own",
                                  cited(given.name)));
  }
  return notes;
}

bool is_plainly_obeyed(const SheetLine& line) { return line.is_obeyed() && line.notes.empty(); }

bool is_answer(const SheetLine& line) {
  return line.kind == LineKind::answer || line.kind == LineKind::standing;
}

bool answer_the_same(const SheetLine& one, const SheetLine& other) {
  return one.kind == LineKind::answer && other.kind == LineKind::answer && one.form == other.form;
}

/// An "if" or a "not" may reach past the next "and".
bool may_govern_what_follows(Phrase clause) {
  for (std::size_t i = 0; i < clause.size(); i += english_at(clause.subspan(i)).length) {
    const Role role = english_at(clause.subspan(i)).role;
    if (role == Role::condition || role == Role::negation) return true;
  }
  return false;
}

/// A sentence such as "Otherwise, stay" or "Unless it rains" belongs to the one before it.
std::vector<Phrase> sentences_in(Vocabulary& vocabulary, Phrase line) {
  const std::vector<Term> terms = vocabulary.terms_of(line);
  std::vector<Phrase> sentences;
  for (const Terms sentence : sentences_of(terms)) {
    const Phrase tokens = spanning(sentence.front().tokens, sentence.back().tokens);
    const auto first = std::ranges::find_if_not(sentence, &Term::is_empty_word);
    const bool is_proviso = first != sentence.end() && first->role == Role::condition &&
                            (is_otherwise(tokens) || !has_role(Terms(first, sentence.end()), Role::joint));
    const bool takes_back = has_role(sentence, Role::correction);
    if (sentences.empty() || (!is_proviso && !takes_back)) sentences.push_back(tokens);
    sentences.back() = spanning(sentences.back(), tokens);
  }
  return sentences;
}

}  // namespace

LineReader::LineReader(State& state, const SheetContext& context)
    : state_(state),
      context_(context),
      offers_(open_offers(context)),
      phases_(phases_to_come(state, context.side)),
      reader_(state, context.side, Moment::ahead, effort_),
      orders_(reader_, offers_),
      interpreter_(state, context.side),
      answers_(state, context, effort_, interpreter_) {}

bool LineReader::is_own_name(std::string_view text) {
  effort_.spend(state_.seats.size() * Effort::of_a_rule);
  return text.size() > 1 && read_side(state_, text).who == Viewer(context_.side);
}

SentenceReader LineReader::sentence_reader(Vocabulary& vocabulary) {
  const bool takes_any = context_.is_for_next_turn || state_.clock.turn == 0;
  if (takes_any) vocabulary.allow_any_date();
  return {vocabulary, offers_, [this, takes_any](OrderId order) {
            return takes_any || is_due(*state_.program, phases_, offers_, order);
          }};
}

/// An error has a `form` only if the line is like an order, and a `text` only if it has that order's shape.
SheetLine LineReader::strictly(Phrase line) {
  const std::size_t names = reader_.promised().size();
  const Recognition order = orders_.recognise(written(line));
  if (order.error.empty()) {
    return {.kind = LineKind::order,
            .form = order.order,
            .text = order.text,
            .understood = order.understood,
            .doubt = order.warning,
            .notes = notes_on_names(std::span(reader_.promised()).subspan(names))};
  }
  if (is_one_of(line, {"pass", "ipass", "noorders"})) return {.kind = LineKind::pass, .understood = "pass"};
  if (is_one_of(line, {"wait"})) return {.kind = LineKind::wait, .understood = "wait, and ask again"};
  std::optional<SheetLine> answer = answers_.by_keyword(line);
  if (!answer) answer = answers_.by_question(line);
  if (answer && (answer->is_obeyed() || order.order == absent)) return *answer;
  if (order.order == absent) return {};
  const bool has_colon = std::ranges::find(line, ":", &Token::key) != line.end();
  if (answer && has_colon && !order.has_its_shape) return *answer;
  return {.kind = LineKind::error,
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
  if (strict.kind == LineKind::ignored && continues_order(line, setting.above)) {
    SheetLine fold = error_line("this looks like the end of the order above; put it all on one line");
    fold.harm = SheetLine::Harm::line_above;
    return {fold};
  }

  for (const std::string_view word : {"wait", "pass"}) {
    const bool is_slip =
        strict.kind == LineKind::ignored && line.size() == 1 && edit_distance(line.front().key, word) == 1;
    if (is_slip && line.front().key.front() == word.front() && !is_own_name(written(line)))
      return {error_line(fmt::format("did you mean \"{}\"?", word))};
  }

  const std::vector<NewName> given(reader_.promised().begin() + static_cast<long>(names),
                                   reader_.promised().end());
  reader_.keep_promises(names);
  SheetLines lines;
  const std::vector<Phrase> clauses = split_at(line, {";"});
  if (clauses.size() > 1 && strict.form != absent && !std::ranges::any_of(clauses, is_otherwise)) {
    for (const Phrase clause : clauses) std::ranges::move(read_part(clause, {}), std::back_inserter(lines));
    for (SheetLine& part : lines) {
      if (part.kind == LineKind::ignored && part.notes.empty())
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

/// Only a line that the strict reader takes for a mangled order can be an error, so that a sheet is never
/// refused for its chatter.
SheetLines LineReader::read_sentences(Phrase line, const SheetLine& strict, const Setting& setting) {
  std::optional<SheetLine> answer = offers_.empty() ? answers_.worded(line) : std::nullopt;
  const std::vector<Phrase> sentences =
      interpreter_.with_vocabulary([&](Vocabulary& vocabulary) { return sentences_in(vocabulary, line); })
          .value_or(std::vector<Phrase>());
  if (answer && answer->is_obeyed() && answer->notes.empty()) return answers_.with_sequel(*answer, line);

  SheetLines lines;
  for (const Phrase sentence : sentences) {
    const SheetLine alone = sentence.size() < line.size() ? strictly(sentence) : strict;
    SheetLines parts = alone.is_obeyed() ? SheetLines{alone} : read_sentence(sentence, setting);
    const bool is_clearer =
        !alone.text.empty() && parts.size() == 1 && parts.front().remark.starts_with("this could mean");
    if (parts.empty() || is_clearer) parts = {unread(sentence, alone)};
    const bool is_chatter = (sentences.size() > 1 && sentence.back().key == "?") ||
                            alone.kind == LineKind::ignored || strict.kind == LineKind::ignored;
    const bool is_all_there_is = setting.is_alone && sentences.size() == 1 && parts.size() == 1;
    for (SheetLine& part : parts) {
      if (part.kind == LineKind::error && is_chatter && !is_all_there_is) part = warned_line(part.remark);
      part.written = written(sentence);
      if (lines.empty() || !answer_the_same(lines.back(), part)) {
        lines.push_back(std::move(part));
      } else if (lines.back().understood != part.understood) {
        return {error_line(fmt::format("this could mean {} or {}; write the one that you mean",
                                       cited(lines.back().understood), cited(part.understood)))};
      }
    }
  }
  if (std::ranges::any_of(lines, &SheetLine::is_obeyed)) return lines;
  const bool is_hinted =
      std::ranges::any_of(lines, [](const SheetLine& part) { return part.form != absent; });
  if (!answer && setting.is_alone && offers_.empty() && strict.text.empty() && !is_hinted)
    answer = answers_.as_answer(line);
  if (answer) return {*answer};
  const auto is_remarked = [](const SheetLine& part) {
    return part.kind == LineKind::error || !part.notes.empty();
  };
  if (const auto first = std::ranges::find_if(lines, is_remarked); first != lines.end()) return {*first};
  return {strict.kind == LineKind::error ? strict : unread(line, strict)};
}

/// Empty if it is nothing that can be obeyed.
SheetLines LineReader::read_sentence(Phrase sentence, const Setting& setting) {
  SheetLines whole = read_whole(sentence, setting);
  if (!whole.empty() && std::ranges::all_of(whole, is_plainly_obeyed)) return whole;
  SheetLines halves = read_halves(sentence);
  const bool says_more = std::ssize(halves) > std::ranges::count_if(whole, &SheetLine::is_obeyed);
  return says_more ? halves : whole;
}

/// "Yes, and march to Capua": an answer beside an order or another answer. Empty unless both are obeyed.
SheetLines LineReader::read_halves(Phrase sentence) {
  constexpr std::size_t most_clauses = 5;
  const std::vector<Phrase> clauses = split_at(sentence, {",", ".", "and", "but", "-"});
  const std::size_t names = reader_.promised().size();
  const auto read_half = [&](Phrase half) {
    const SheetLine strict = strictly(half);
    return strict.is_obeyed() ? SheetLines{strict} : read_whole(half, {});
  };
  const auto is_sure = [](const SheetLine& line) {
    return line.kind == LineKind::order || is_plainly_obeyed(line);
  };
  for (std::size_t cut = 1; cut < clauses.size() && clauses.size() <= most_clauses; ++cut) {
    if (clauses[cut - 1].empty() || clauses[cut].empty() || clauses.front().empty() || clauses.back().empty())
      continue;
    const Phrase first = spanning(clauses.front(), clauses[cut - 1]);
    if (may_govern_what_follows(answers_.without_question(first))) break;
    SheetLines lines = read_half(first);
    const SheetLines rest = !lines.empty() && std::ranges::all_of(lines, is_sure)
                                ? read_half(spanning(clauses[cut], clauses.back()))
                                : SheetLines();
    if (!rest.empty() && std::ranges::all_of(rest, &SheetLine::is_obeyed) &&
        !answer_the_same(lines.back(), rest.front()) &&
        (is_answer(lines.back()) || is_answer(rest.front()))) {
      lines.insert(lines.end(), rest.begin(), rest.end());
      return lines;
    }
    reader_.keep_promises(names);
  }
  return {};
}

SheetLines LineReader::read_whole(Phrase sentence, const Setting& setting) {
  SheetLines lines = conditional(sentence);
  if (lines.empty()) lines = unconditional(sentence, setting);
  if (std::ranges::any_of(lines, &SheetLine::is_obeyed)) return lines;
  const std::optional<SheetLine> ahead = answers_.by_topic(sentence, LineKind::answer);
  return ahead && (ahead->is_obeyed() || lines.empty()) ? SheetLines{*ahead} : lines;
}

SheetLines LineReader::unconditional(Phrase sentence, const Setting& setting) {
  const std::optional<SheetLine> answer = answers_.worded(sentence);
  if (answer && is_plainly_obeyed(*answer) && offers_.empty()) return answers_.with_sequel(*answer, sentence);
  if (SheetLines lines = worded_orders(sentence, setting); !lines.empty()) {
    const auto is_late = [&](const SheetLine& line) {
      return line.kind != LineKind::order || !is_due(*state_.program, phases_, offers_, line.order());
    };
    // While only an answer is wanted, what could be either is the answer.
    const bool is_wanted = answer && answer->is_obeyed() && offers_.empty() && lines.size() == 1;
    if (!answer || (!is_wanted && !std::ranges::all_of(lines, is_late))) return lines;
  }
  if (answer) return answers_.with_sequel(*answer, sentence);
  const auto passes = [&](Vocabulary& vocabulary) {
    sentence_reader(vocabulary);
    return means_pass(vocabulary, vocabulary.terms_of(sentence));
  };
  // Beside the answer to a question, "we sit tight" does not give up the turn's orders.
  const bool may_pass = !offers_.empty() || context_.open.empty() || context_.is_for_next_turn;
  if (may_pass && interpreter_.with_vocabulary(passes).value_or(false))
    return {{.kind = LineKind::pass, .understood = "pass"}};
  return {};
}

SheetLines LineReader::worded_orders(Phrase sentence, const Setting& setting) {
  const std::string& subject = setting.subject;
  const auto paraphrase = [&](Vocabulary& vocabulary) {
    SentenceReader reader = sentence_reader(vocabulary);
    for (const std::string& text :
         {subject + ' ' + std::string(written(sentence)), std::string(written(sentence))}) {
      const std::vector<Token> tokens = tokens_of(text);
      const std::vector<Term> terms = vocabulary.terms_of(tokens);
      std::vector<Paraphrase> found = terms.empty() ? std::vector<Paraphrase>() : reader.orders_in(terms);
      if (found.empty() && setting.is_alone) found = reader.destination_in(terms);
      if (!found.empty() || subject.empty()) return found;
    }
    return std::vector<Paraphrase>();
  };
  SheetLines lines;
  for (const Paraphrase& order :
       interpreter_.with_vocabulary(paraphrase).value_or(std::vector<Paraphrase>())) {
    SheetLine line = order.line.empty() ? error_line(order.remark) : strictly(tokens_of(order.line));
    if (line.is_obeyed() && !order.remark.empty()) line.notes.push_back(order.remark);
    if (line.kind == LineKind::ignored) return {};
    lines.push_back(std::move(line));
  }
  return lines;
}

/// Empty unless it has a condition, and what depends on that is an order or an answer.
SheetLines LineReader::conditional(Phrase line) {
  const std::vector<Branch> branches = branches_of(reader_, absent, line);
  const bool has_colon = std::ranges::find(line, ":", &Token::key) != line.end();
  if (branches.empty() || line.front().key == "always" || (has_colon && answers_.names_question(line)))
    return {};
  if (std::optional<SheetLine> answer = answers_.worded(line)) return {*answer};
  if (std::optional<SheetLine> answer = answers_.unnamed(line, LineKind::answer)) return {*answer};
  SheetLines lines;
  for (const Branch& branch : branches) {
    if (branch.body.empty() || branch.body.size() == line.size()) return {};
    ConditionText condition = last_condition_;
    if (!branch.condition.empty()) {
      condition = last_condition_ = read_condition(reader_, absent, branch.condition);
      if (!lines.empty() || is_otherwise(line))
        condition.error = "give each order its own line and its own condition";
    } else if (condition.text.empty()) {
      if (condition.error.empty()) condition.error = "there is no condition before this \"otherwise\"";
    } else {
      condition.text = opposite_of(condition.text);
    }
    SheetLines orders = read_part(branch.body, {});
    if (std::ranges::none_of(orders, &SheetLine::is_obeyed) && lines.empty())
      return condition.error.empty() && orders.front().kind == LineKind::error ? orders : SheetLines();
    if (!condition.error.empty()) return {error_line(condition.error)};
    for (SheetLine& order : orders) {
      if (order.kind == LineKind::pass && !lines.empty()) continue;
      if (order.kind != LineKind::order)
        return {order.kind == LineKind::error ? order
                                              : error_line("only an order can follow this condition")};
      order.condition = condition.text;
      lines.push_back(std::move(order));
    }
  }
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
  if (!has_colon && !is_bare) return std::nullopt;
  return last_condition_ = std::move(condition);
}

LineReader::Heading LineReader::heading_kind(const std::string& text) {
  const std::vector<Token> tokens = tokens_of(text);
  const auto kind = [&](Vocabulary& vocabulary) {
    sentence_reader(vocabulary);
    const std::vector<Term> terms = vocabulary.terms_of(without_pauses(tokens));
    if (terms.size() == 1 && terms.front().is_particular() && terms.front().has_name())
      return Heading::subject;
    for (const Role role : {Role::hedge, Role::negation, Role::correction}) {
      if (has_role(terms, role)) return Heading::hedge;
    }
    const auto is_person = [&](const Term& term) {
      const auto is_side = [&](const Mention& name) {
        return name.referent->tag == Tag::thing && name.referent->index == state_.program->seating.kind;
      };
      return term.is("umpire") || (term.has_name() && std::ranges::any_of(term.names, is_side));
    };
    const auto is_foreign = [](const Term& term) { return term.role == Role::content && term.names.empty(); };
    return std::ranges::any_of(terms, is_person) && std::ranges::any_of(terms, is_foreign)
               ? Heading::attribution
               : Heading::plain;
  };
  return interpreter_.with_vocabulary(kind).value_or(Heading::plain);
}

/// An error that says what to write, if it is like an order; otherwise it is ignored.
SheetLine LineReader::unread(Phrase sentence, const SheetLine& strict) {
  if (strict.kind == LineKind::error && strict.form == absent) return strict;
  const auto judge = [&](Vocabulary& vocabulary) {
    SentenceReader reader = sentence_reader(vocabulary);
    const std::vector<Term> terms = vocabulary.terms_of(sentence);
    const bool is_error = strict.kind == LineKind::error;
    if (!is_error && !may_be_an_order(vocabulary, terms)) return SheetLine{.remark = "not an order"};
    const SentenceReader::Hint hint = reader.hint_for(terms, is_error ? strict.order() : absent);
    if (hint.order == absent)
      return warned_line("this is not read as an order, and nothing will be done about it");
    const bool has_shape =
        !strict.text.empty() && hint.order == strict.order() && !hint.fault.ends_with("in doubt");
    const std::string fault = has_shape ? strict.remark : "this looks like an order, but " + hint.fault;
    const std::string advice = fmt::format("{}{} For the order \"{}\", write for example: {}", fault,
                                           fault.ends_with('?') ? "" : ".",
                                           spaced(state_.program->orders[hint.order].name), hint.example);
    SheetLine line = is_error ? error_line(advice) : warned_line(advice);
    if (hint.has_verb) line.form = hint.order;
    return line;
  };
  return interpreter_.with_vocabulary(judge).value_or(
      strict.kind == LineKind::error
          ? strict
          : warned_line("there is too much here to tell whether this is an order"));
}

/// Mail programs fold long lines.
bool LineReader::continues_order(Phrase line, const std::string& order) {
  if (order.empty() || is_own_name(written(line))) return false;
  const std::vector<NewName>& names = reader_.promised();
  const std::size_t known = names.size();
  for (const std::string_view joint : {" ", ", "}) {
    const std::string whole = fmt::format("{}{}{}", order, joint, written(line));
    const bool reads = orders_.recognise(whole).error.empty();
    // Any words at all would lengthen a new name.
    const bool lengthens_name = names.size() > known && names.back().name.ends_with(written(line));
    reader_.keep_promises(known);
    if (reads && !lengthens_name) return true;
  }
  return false;
}

}  // namespace muster::sheets
