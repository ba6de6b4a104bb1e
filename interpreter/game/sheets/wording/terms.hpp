// A line as terms: its names, numbers and words, each with all that it might mean to one speaker.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "game/sheets/wording/shape.hpp"

namespace muster::sheets {

/// A thing or an enum's member.
struct Referent {
  Tag tag = Tag::thing;
  int index = absent;  ///< of its kind or enum
  Word value = none;
  std::string shown;
};

struct Mention {
  enum class Fit : std::uint8_t { whole, part, misspelt };
  const Referent* referent = nullptr;
  Fit fit = Fit::whole;
};

struct Term {
  Phrase tokens;
  Role role = Role::content;
  Cue cue = Cue::bare;
  Stems stems;     ///< its own, and those of the words that it is a synonym for
  Stems misspelt;  ///< the orders' words that it is one slip from
  std::vector<Mention> names;
  std::string figure;  ///< if it is a number
  bool is_possessive = false;
  bool is_quoted = false;
  bool is_synonym = false;       ///< so it may be an ordinary word, whatever it also names
  bool is_for_question = false;  ///< a synonym that the rules give to the question being answered
  bool is_speaker = false;       ///< his side, or one of its players

  [[nodiscard]] const std::string& key() const { return tokens.front().key; }
  [[nodiscard]] bool is(std::string_view words) const { return tokens.size() == 1 && is_among(key(), words); }
  [[nodiscard]] bool has_any(const Stems& others) const;
  [[nodiscard]] bool has_name(Mention::Fit fit = Mention::Fit::whole) const;
  [[nodiscard]] bool is_capitalised() const;
  /// Whether it could go unsaid.
  [[nodiscard]] bool is_empty_word() const;
  /// A name, other than the speaker's, or a number.
  [[nodiscard]] bool is_particular() const;
};

using Terms = std::span<const Term>;

/// There must be at least one.
Phrase tokens_in(Terms terms);
std::string_view written(Terms terms);
/// The parts between terms of these roles, which are dropped.
std::vector<Terms> split_terms(Terms terms, std::initializer_list<Role> roles);
/// "instead of", "rather than".
bool rejects(const Term& term);
bool has_role(Terms terms, Role role);
/// Whether any term is one of these words, which have a space between each and the next.
bool has_word(Terms terms, std::string_view words);

}  // namespace muster::sheets
