// Commands as they are typed at the desk: without `muster`, without the game's name, and with no shell to
// take the quotation marks out of a statement.
#pragma once

#include <string>
#include <vector>

#include "front/cli/command.hpp"

namespace muster {

/// The command that the line starts with, or null.
const Command* desk_command(const std::string& line);

/// Runs it on the desk's game, and in public if the desk is and the line names no other reader.
int run_at_desk(Console& console, const Command& command, const std::string& line, const Arguments& desk);

/// Whole lines that complete a command's name or one of its options.
std::vector<std::string> complete_command(const std::string& typed);

}  // namespace muster
