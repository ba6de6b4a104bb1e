// From the bytes of a message to its tree of MIME parts.
#pragma once

#include <string_view>

#include "mail/internal/budget.hpp"
#include "mail/internal/gmime.hpp"

namespace muster::mail {

/// Throws Unreadable wherever GMime would skip something or guess.
Object<GMimeObject> parse_structure(std::string_view bytes, Budget& budget);

}  // namespace muster::mail
