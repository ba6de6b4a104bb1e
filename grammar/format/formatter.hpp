// Lays out a rules file. It changes only white space, and keeps the author's line breaks and whatever
// they lined up in columns. Formatting twice changes nothing more, and the tree is checked to be the same.
#pragma once

#include <optional>
#include <string>

#include "support/diagnostic.hpp"

namespace muster {

/// Nothing, with errors, if the file does not parse.
std::optional<std::string> format_rules(const Sources& sources, std::uint32_t file, Diagnostics& diagnostics);

}  // namespace muster
