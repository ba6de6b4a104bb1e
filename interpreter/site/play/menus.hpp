// The lists from which a visitor starts to build something.
#pragma once

#include "game/builder/builder.hpp"
#include "site/internal/requests.hpp"

namespace muster::site {

/// The orders that a sheet may hold now.
std::vector<Offer> offers_for(Session& session, SideId side, bool is_for_next_turn);

builder::Task task_for(State& state, const Offer& offer, Viewer speaker);

/// The orders that the speaker may give while a question is open. One who is only briefed gets those that
/// need no dice and no secret.
Json meanwhile_json(Served& served, const Request& question, Viewer speaker);

/// The conditions that serve a question, or orders if that is absent.
Json conditions_json(const Program& program, QuestionId question);

}  // namespace muster::site
