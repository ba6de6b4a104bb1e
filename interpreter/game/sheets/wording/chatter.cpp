#include "game/sheets/wording/chatter.hpp"

#include <algorithm>

#include "game/sheets/wording/fillings.hpp"
#include "game/sheets/wording/topics.hpp"

namespace muster::sheets {
namespace {

/// Whether it names something of the side's own record, or of a thing in that, such as its one army's place.
bool is_where_he_is(ValueReader& reader, const Term& term) {
  const Word own = reader.state().side_thing(reader.viewer());
  return own != none && (is_described_by(reader, own, term) ||
                         std::ranges::any_of(things_held_by(reader, own), [&](const HeldThing& held) {
                           return is_described_by(reader, held.second, term);
                         }));
}

}  // namespace

bool means_pass(const Vocabulary& vocabulary, Terms sentence) {
  const std::vector<Terms> clauses = split_terms(sentence, {Role::joint, Role::reason});
  const auto is_pass = [&](Terms clause) {
    std::vector<const Term*> said;
    for (const Term& term : clause) {
      if (term.is("to") && !said.empty() && !said.front()->is("nothing") &&
          std::ranges::none_of(clause, &Term::is_particular))
        break;  // its purpose
      const bool is_no_news = term.is_speaker || (!said.empty() && is_where_he_is(vocabulary.reader(), term));
      if ((!term.is_empty_word() || term.stems.contains(stem_of("pass"))) && !is_no_news)
        said.push_back(&term);
    }
    if (said.empty() || has_word(clause, "more further extra additional")) return false;
    if (said.size() == 1 && said[0]->stems.contains(stem_of("pass")))
      return !vocabulary.is_verb(*said[0]) || said[0]->is_synonym;
    if (said.size() == 1)
      return said[0]->is("nothing") || (said[0]->is("no") && has_word(clause, "order orders"));
    return said.size() == 2 && said[0]->is("no nothing doing") &&
           said[1]->is("moves move movement action actions nothing doing");
  };
  const auto is_harmless = [&](Terms clause) {
    const auto is_weighty = [&](const Term& term) {
      return term.is_particular() || vocabulary.is_verb(term) ||
             (!term.is_empty_word() && term.role != Role::content);
    };
    const bool follows_the_word =
        clauses.front().front().is("pass") && std::ranges::none_of(clause, is_weighty);
    return is_pass(clause) || follows_the_word || !may_be_an_order(vocabulary, clause);
  };
  return !has_role(sentence, Role::question) && std::ranges::any_of(clauses, is_pass) &&
         std::ranges::all_of(clauses, is_harmless);
}

bool may_be_an_order(const Vocabulary& vocabulary, Terms sentence) {
  if (has_questions_name(vocabulary, sentence)) return true;
  std::size_t slips = 0;
  std::size_t figures = 0;
  std::size_t words = 0;
  for (const Term& term : sentence) {
    const bool is_proper = term.role == Role::content && term.is_capitalised() && &term != &sentence.front();
    if ((term.is_particular() && term.has_name()) || (is_proper && !term.is_speaker && !term.names.empty()))
      return true;
    if (term.role == Role::correction || term.is("same ditto repeat")) return true;
    const bool is_orders_word = term.role == Role::content && vocabulary.is_orders_word(term);
    if (is_orders_word || (term.is_synonym && term.role == Role::content)) return true;
    slips += term.has_name(Mention::Fit::misspelt) || !term.misspelt.empty() ? 1 : 0;
    figures += term.role == Role::content && !term.figure.empty() ? 1 : 0;
    words += term.role == Role::content || !term.is_empty_word() ? 1 : 0;
  }
  const auto opening = std::ranges::find_if(sentence, [](const Term& term) { return !term.is_empty_word(); });
  const bool is_proviso = opening != sentence.end() && opening->role == Role::condition;
  return slips + figures > 1 || (slips + figures == 1 && words <= 3) || is_proviso;
}

}  // namespace muster::sheets
