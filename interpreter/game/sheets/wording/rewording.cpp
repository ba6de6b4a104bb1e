#include "game/sheets/wording/rewording.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace muster::sheets {
namespace {

std::string joined(std::string_view first, std::string_view second) {
  return std::string(first) + (first.empty() || second.empty() ? "" : " ") + std::string(second);
}

/// How many tokens spell "if I can" or "whether he will" here.
std::size_t indirect_question_at(Phrase phrase) {
  if (phrase.size() < 4 || !is_among(phrase[0].key, "if whether")) return 0;
  if (is_among(phrase[1].key, "i we") && is_among(phrase[2].key, "can could may might")) return 3;
  if (!is_among(phrase[1].key, "he she they")) return 0;
  if (is_among(phrase[2].key, "will would want wants fancy fancies")) return 3;
  return phrase[2].key == "'" && is_among(phrase[3].key, "ll d") ? 4 : 0;
}

}  // namespace

std::string with_plain_conditions(Vocabulary& vocabulary, Phrase sentence) {
  if (sentence.size() > 2 && sentence[0].key == "should" && !is_among(sentence[1].key, "i we you be") &&
      sentence.back().key != "?")
    return joined("If", written(sentence.subspan(1)));
  const std::vector<Phrase> clauses = split_at(sentence, {",", ";"});
  if (leading(sentence, "onlyif") == 2 && clauses.size() == 2 &&
      is_among(clauses.back().front().key, "otherwise else"))
    return joined("yes", written(sentence.subspan(1)));
  const auto is_asking = [](const Token& token) { return stem_of(token.key) == "ask"; };
  const auto ask = std::ranges::find_if(sentence, is_asking);
  for (auto at = ask; at != sentence.end(); ++at) {
    const std::size_t length = indirect_question_at(Phrase(at, sentence.end()));
    if (length == 0) continue;
    const auto is_asked = [&](const Term& term) {
      return term.role == Role::filler || vocabulary.names_a_side(term);
    };
    if (!std::ranges::all_of(vocabulary.terms_of(Phrase(ask + 1, at)), is_asked)) break;
    const Phrase rest = Phrase(at, sentence.end()).subspan(length);
    return joined(written(Phrase(sentence.begin(), at)), written(rest.subspan(leading(rest, "agreeto"))));
  }
  return {};
}

Lasting lasting_in(Phrase sentence) {
  Lasting lasting;
  Phrase kept = sentence.first(0);
  const auto keep = [&](std::string_view more) {
    lasting.rest = joined(joined(lasting.rest, written(kept)), more);
  };
  for (Phrase rest = sentence; !rest.empty();) {
    const EnglishWord word = english_at(rest);
    const Phrase tokens = rest.first(word.length);
    rest = rest.subspan(word.length);
    // "Never!" by itself is only a strong no.
    const bool is_never =
        tokens.size() == 1 && tokens.front().key == "never" && !rest.empty() && rest.front().is_word;
    const bool is_whenever = tokens.front().key == "whenever";
    if (!word.is_lasting && !is_never && !is_whenever) {
      kept = kept.empty() ? tokens : spanning(kept, tokens);
      continue;
    }
    if (lasting.words.empty()) lasting.words = written(tokens);
    keep(is_never ? "not" : is_whenever ? "if" : "");
    kept = {};
  }
  keep("");
  const std::vector<Token> tokens = tokens_of(lasting.rest);
  lasting.rest = std::string(written(without_pauses(tokens)));
  return lasting;
}

Exclusive exclusive_in(Phrase sentence) {
  for (std::size_t i = 1; i < sentence.size(); ++i) {
    if (!is_one_of(sentence.subspan(i),
                   {"nobodyelse", "nooneelse", "notanyoneelse", "anyoneelseno", "everyoneelseno",
                    "notoanyoneelse", "notoeveryoneelse", "refuseanyoneelse", "refuseeveryoneelse"}))
      continue;
    Phrase rest = sentence.first(i);
    while (!rest.empty() && is_among(rest.back().key, ", ; - but and from to for"))
      rest = rest.first(rest.size() - 1);
    return {true, rest};
  }
  // Not the "only" of "if they have only 6".
  const auto is_lead = [](const Token& token) { return is_among(token.key, "if when"); };
  const auto only = std::ranges::find(sentence, "only", &Token::key);
  return {std::any_of(only, sentence.end(), is_lead), sentence};
}

Phrase closing_remark(Vocabulary& vocabulary, Phrase sentence) {
  const std::vector<Phrase> clauses = split_at(sentence, {",", "-"});
  if (clauses.size() < 2) return {};
  const std::vector<Term> terms = vocabulary.terms_of(clauses.back());
  const bool is_statement =
      is_among(clauses.back().front().key, "i we it they he that") || terms.front().role == Role::reason;
  const auto may_matter = [&](const Term& term) {
    return term.is_particular() || vocabulary.is_verb(term) || term.role == Role::condition ||
           term.role == Role::correction;
  };
  return is_statement && std::ranges::none_of(terms, may_matter) ? clauses.back() : Phrase();
}

}  // namespace muster::sheets
