// Stops a bots' game wherever a side has something to decide, so that a decision can be tried or timed there.
#pragma once

#include <functional>

#include "engine/engine.hpp"
#include "engine/learning/decision.hpp"

namespace muster {

using OpeningVisitor = std::function<void(State&, SideId, const learning::Opening&)>;

inline learning::Opening opening_of(const State& state, const learning::Policy& policy,
                                    const Request& request) {
  learning::Opening opening{.takes_one = request.type == RequestType::answer || request.single};
  if (request.type == RequestType::answer)
    opening.offers.push_back({policy.features->form_of(request.question), request.context});
  for (const Offer& offer : request.type == RequestType::orders ? request.offers : std::vector<Offer>()) {
    learning::Move& move = opening.offers.emplace_back(
        learning::Move{learning::Features::form_of(offer.order), {state.side_thing(request.side)}});
    move.arguments.insert(move.arguments.end(), offer.supplied.begin(), offer.supplied.end());
  }
  std::erase_if(opening.offers, [&](const learning::Move& offer) { return !policy.knows[offer.form]; });
  return opening;
}

/// The game has a bot in every seat. Each of its first turns is also played on a copy, in which one side
/// after another is a silent person, and that side's requests are visited.
inline void visit_openings(Engine game, int turns, const learning::Policy& policy,
                           const OpeningVisitor& visit) {
  const std::vector<SideId> sides = game.state().sides();
  for (int turn = 0; turn < turns && game.run(Until::turn_start) != Stop::over; ++turn) {
    Engine copy = game;
    const SideId side = sides[turn % sides.size()];
    copy.seat(side, {});
    while (copy.run(Until::turn_start) == Stop::waiting) {
      for (const Request* request : copy.requests()) {
        if (request->replied) continue;
        const learning::Opening opening = opening_of(copy.state(), policy, *request);
        if (!opening.offers.empty()) visit(copy.state(), side, opening);
        copy.take_default(request->id);
      }
    }
  }
}

}  // namespace muster
