// Where a game stands and what it is waiting for. A side is shown only its own requests, and never their
// ids, which would tell it how many others there have been.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "game/play/session.hpp"

namespace muster {

/// "DATE: PHASE"
std::string moment_of(Session& session);

/// "orders", "dice", "card", "pick", or a question's name.
std::string wanted_by(const Request& request);

/// What is awaited, or the final standings. How to reply is shown if it is the same for all and is not a
/// list of orders, or if `guide` asks.
void print_waiting(Session& session, Viewer viewer, bool guide = false);
/// Each side that is awaited, once; perhaps "umpire" too.
std::vector<std::string> awaited_names(Session& session);
/// In one line, for the umpire: "Waiting for Red and Blue."
std::string waiting_summary(Session& session);

nlohmann::ordered_json status_json(Session& session, Viewer viewer);

}  // namespace muster
