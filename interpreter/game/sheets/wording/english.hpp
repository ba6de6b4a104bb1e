// The little English that serves every campaign. Words of war come from the rules, and never from here.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "game/sheets/values/words.hpp"

namespace muster::sheets {

/// What a word does in a sentence.
enum class Role : std::uint8_t {
  content,      ///< it means something that only the rules can know
  filler,       ///< "please", "my", "will"
  light_verb,   ///< "go", "send": it takes its sense from the rest
  particle,     ///< "up", "out"
  preposition,  ///< see Cue
  joint,        ///< "and", a comma
  stop,         ///< the end of a sentence
  question,     ///< a question mark
  reason,       ///< "because"
  negation,
  condition,   ///< "if", "until"
  hedge,       ///< "maybe", "later", "or": what goes with it is not an order for now
  correction,  ///< "scratch that"
  yes,
  assent,  ///< "OK", which may be a yes or only a way to begin
  no,
};

/// How a preposition ties a name to its order.
enum class Cue : std::uint8_t { bare, from, to, at, on, with, via, of, for_, as };

struct EnglishWord {
  std::size_t length = 1;  ///< in tokens
  Role role = Role::content;
  Cue cue = Cue::bare;
  bool is_lasting = false;  ///< "always", "from now on": it speaks of later turns too
};

/// The longest set phrase or word with which a phrase begins.
EnglishWord english_at(Phrase phrase);

/// The same for "march", "marches" and "marching", and for "win", "won" and "winner".
std::string stem_of(std::string_view key);
bool is_past(std::string_view key);

/// "twenty", "couple".
std::optional<Word> number_word(std::string_view key);
/// "seven" for "7"; anything else is left as it is.
std::string number_in_words(std::string_view key);

/// How far one preposition is from standing for another, from 0 to 3. Nothing for opposites.
std::optional<int> distance_between(Cue written, Cue wanted);

/// Whether `words`, which has a space between each and the next, holds this one.
bool is_among(std::string_view key, std::string_view words);

}  // namespace muster::sheets
