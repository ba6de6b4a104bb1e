// The rules that an amendment asks for: those that the game holds, with files from the disk in their places.
// Two files are two house rules, whatever they are called, and a file that is named again replaces itself.
#pragma once

#include "service/internal/transaction.hpp"
#include "service/umpire/revise.hpp"

namespace muster::service {

/// They may have mistakes.
Bundle amended_rules(Transaction& transaction, const std::string& library, const AmendRequest& request);

/// Its settings, and the names of the files whose text is new.
std::vector<std::string> changes_from(const Bundle& before, const Amendment& amendment);

}  // namespace muster::service
