// A turn's deadline. It only tells who is late: nothing runs until the umpire says so.
#pragma once

#include <string>

#include "service/internal/transaction.hpp"

namespace muster::service {

/// Sets this turn's from typed text, or clears it for "none".
void note_deadline(Transaction& transaction, const std::string& when);

/// This turn's, as players are told it; empty if there is none.
std::string deadline_text(Game& game);

}  // namespace muster::service
