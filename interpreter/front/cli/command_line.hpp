// Reads the words of a command line against a command's declaration.
#pragma once

#include <string>
#include <vector>

#include "front/cli/command.hpp"

namespace muster {

/// `words` are those after the command's name. Throws UsageError.
Arguments parse_arguments(const Command& command, const std::vector<std::string>& words);

}  // namespace muster
