// What an event is about, as the JSON that a game file keeps. See docs/game-file.md.
#pragma once

#include <string>

#include "engine/event.hpp"

namespace muster::games {

/// All of it but its type, turn, phase and audience, which have columns of their own.
std::string write_record(const Event& event);

/// Fills in the rest of an event. False if the text is no such record.
bool read_record(const std::string& record, Event& event);

}  // namespace muster::games
