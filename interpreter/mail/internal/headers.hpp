// Who sent a message, and when. Read apart from its body, so that a fault can still be answered.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "mail/incoming.hpp"
#include "mail/internal/budget.hpp"
#include "mail/outgoing.hpp"

namespace muster::mail {

/// Fills in what the headers tell. Throws Unreadable.
void read_headers(std::string_view bytes, Incoming& message, Budget& budget);

/// The first in a From header that has an address; or an empty one.
Mailbox sender_in(std::string_view value);

std::optional<std::int64_t> date_in(std::string_view value);

}  // namespace muster::mail
