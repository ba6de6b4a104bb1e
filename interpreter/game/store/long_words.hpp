// A picture is one word of base64, and is the same in each edition of the rules and in the amendment that
// brought it. So any very long word is kept once, in a table of its own, and stood for by its digest.
#pragma once

#include <string>
#include <string_view>

#include "game/store/database.hpp"

namespace muster::games {

/// The text as it is to be stored.
std::string without_long_words(Database& database, std::string_view text);

/// The text as it was. Throws if one of its words is damaged.
std::string with_long_words(Database& database, std::string stored);

}  // namespace muster::games
