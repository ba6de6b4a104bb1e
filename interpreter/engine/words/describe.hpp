// Things and values as the text that a reader is given.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "engine/state.hpp"

namespace muster {

/// What the reader calls a thing. It does not ask whether he may know of it.
std::string name_of(State& state, Word thing, Viewer reader);

/// "4 Blades and 2 Psiloi". A thing that the viewer cannot see is named as he last sighted it. With no
/// sighting it is left out of a list, or is "something unseen".
std::string describe(State& state, Word value, const Type* type, Viewer viewer);

/// Whether `describe` would leave nothing of it: none, or a list, bag or map with nothing that the viewer
/// knows of.
bool shows_nothing(State& state, Word value, const Type* type, Viewer viewer);

/// Whether the viewer sees the value or has sighted it. Only a thing can be unknown.
bool is_known(State& state, Word value, const Type* type, Viewer viewer);

/// The word for just one of it, where its kind has a field called `singular` that gives one. A sheet must
/// be read back, so for that it has to be among its aliases too.
std::optional<std::string> singular_of(State& state, Word value, const Type* type,
                                       bool is_for_a_sheet = false);

// Text is often made before its readers are known, as when a rule builds a message.

MarkedText marked_name(State& state, Word thing);
MarkedText marked_text(State& state, Word value, const Type* type, Viewer viewer);

/// As a value of the rules, with the umpire's names. Its marks are remembered until the phase ends.
Word store_text(State& state, MarkedText text);

/// With the reader's names for the things in it, of which it tells him.
std::string words_for(State& state, const MarkedText& text, Viewer reader);

/// What the reader has only sighted keeps the name that he sighted it by. For words that tell him nothing new
/// of it.
MarkedText as_recalled(State& state, MarkedText text, Viewer reader);

/// Asks for the words of the umpire and of each reader in the audience.
Wording wording_by_reader(State& state, Audience audience, const std::function<std::string(Viewer)>& words);

/// `words_for` each of the audience.
Wording wording_of(State& state, const MarkedText& text, Audience audience);

/// `describe` for each of the audience.
Wording wording_as_seen(State& state, Word value, const Type* type, Audience audience);

/// "Year 2, Spring", or "Setup".
std::string date_of(State& state);

}  // namespace muster
