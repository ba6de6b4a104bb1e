#include "game/sheets/wording/terms.hpp"

#include <algorithm>

namespace muster::sheets {

bool Term::has_any(const Stems& others) const {
  return std::ranges::any_of(stems, [&](const std::string& stem) { return others.contains(stem); });
}

bool Term::has_name(Mention::Fit fit) const {
  return std::ranges::any_of(names, [&](const Mention& name) { return name.fit == fit; });
}

bool Term::is_capitalised() const {
  return !tokens.front().written.starts_with(key().front()) && tokens.front().is_word;
}

bool Term::is_empty_word() const {
  return role == Role::filler || role == Role::light_verb || role == Role::particle ||
         role == Role::preposition || role == Role::joint || role == Role::stop || role == Role::assent;
}

bool Term::is_particular() const {
  return role == Role::content && !is_speaker && (!is_synonym || is_capitalised()) &&
         (has_name() || !figure.empty());
}

Phrase tokens_in(Terms terms) { return spanning(terms.front().tokens, terms.back().tokens); }

std::string_view written(Terms terms) {
  return terms.empty() ? std::string_view() : written(tokens_in(terms));
}

std::vector<Terms> split_terms(Terms terms, std::initializer_list<Role> roles) {
  std::vector<Terms> parts;
  std::size_t start = 0;
  for (std::size_t i = 0; i <= terms.size(); ++i) {
    if (i < terms.size() && std::ranges::find(roles, terms[i].role) == roles.end()) continue;
    if (i > start) parts.push_back(terms.subspan(start, i - start));
    start = i + 1;
  }
  return parts;
}

bool rejects(const Term& term) {
  return term.role == Role::negation && is_among(term.key(), "instead rather");
}

bool has_role(Terms terms, Role role) { return std::ranges::find(terms, role, &Term::role) != terms.end(); }

bool has_word(Terms terms, std::string_view words) {
  return std::ranges::any_of(terms, [&](const Term& term) { return term.is(words); });
}

}  // namespace muster::sheets
