// What a game is waiting for, as text.
#pragma once

#include <string>
#include <vector>

#include "service/umpire/status.hpp"

namespace muster {

/// What is awaited, or the final standings. How to reply is shown if it is the same for all and is not a
/// list of orders, or if `guide` asks.
void print_waiting(const service::Progress& progress, bool guide = false);

/// Each side that is awaited, once; perhaps "umpire" too.
std::vector<std::string> awaited_names(const service::Progress& progress);

/// In one line: "Waiting for Red and Blue." Anyone but the umpire learns only whether the game is over.
std::string waiting_summary(const service::Progress& progress);

}  // namespace muster
