#include "engine/machine/scheduler.hpp"

#include <algorithm>

#include "engine/machine/machine.hpp"

namespace muster {
namespace {

using Status = Fiber::Status;

bool has_replies(const Fiber& fiber) {
  return std::all_of(fiber.requests.begin(), fiber.requests.end(),
                     [](const Request& r) { return r.replied; });
}

bool awaits_chance(const Fiber& fiber) {
  return !fiber.requests.empty() && fiber.requests.front().is_chance();
}

void drop_children(State& state, Fiber& fiber) {
  for (Fiber& child : fiber.children) {
    drop_children(state, child);
    recycle(state, child);
  }
  state.bodies -= fiber.children.size();
  fiber.children.clear();
}

/// What a body has pushed is its share of a list that is being made `together`.
void take_results(Fiber& fiber, const Fiber& child) {
  fiber.pushed.append(child.pushed);
  fiber.orders_run += child.orders_run;
  fiber.collections_made += child.collections_made;
}

/// Runs all that can run, in order. False if everything must stop: for a die, or for the game's end.
bool settle(State& state, Fiber& fiber) {
  for (;;) {
    if (awaits_chance(fiber)) {
      if (!has_replies(fiber)) return false;
      fiber.status = Status::running;
    }
    if (fiber.status == Status::running) {
      execute(state, fiber);
      continue;
    }
    if (fiber.status != Status::forked) return fiber.status != Status::game_ended;
    for (Fiber& child : fiber.children) {
      if (settle(state, child)) continue;
      if (child.status != Status::game_ended) return false;
      drop_children(state, fiber);
      // A scenario outlives the game that it runs, so that it can check the ending.
      const bool goes_on = state.options.script != nullptr && fiber.depth == 0;
      fiber.status = goes_on ? Status::running : Status::game_ended;
      break;
    }
    if (fiber.status != Status::forked) continue;
    const auto is_finished = [](const Fiber& child) { return child.status == Status::finished; };
    if (!std::all_of(fiber.children.begin(), fiber.children.end(), is_finished)) return true;
    for (const Fiber& child : fiber.children) take_results(fiber, child);
    drop_children(state, fiber);
    fiber.status = Status::running;
  }
}

/// The bodies of a round, through any `together` within it.
void gather_round(Fiber& fiber, std::vector<Fiber*>& round) {
  if (fiber.status != Status::forked || fiber.forking != Forking::in_rounds) {
    round.push_back(&fiber);
    return;
  }
  for (Fiber& child : fiber.children) gather_round(child, round);
}

bool wake_all(const std::vector<Fiber*>& round, Status status) {
  bool woke = false;
  for (Fiber* body : round) {
    if (body->status != status) continue;
    body->status = Status::running;
    woke = true;
  }
  return woke;
}

bool wake(State& state, Fiber& fiber);

bool is_idle(const Fiber& fiber) { return fiber.status == Status::idle; }

template <class Test>
bool rouse(Fiber& fiber, Waking arrival, const Test& is_meant) {
  bool woke = false;
  for (Fiber& child : fiber.children) {
    if (!is_idle(child) || !is_meant(child) || (woke && arrival == Waking::orders)) continue;
    child.arrival = arrival;
    child.status = Status::running;
    woke = true;
  }
  return woke;
}

/// There is a body for each side. After anything has happened, each idle one looks again at whether its side
/// may give orders, and finishes if the collection's `until` holds. That closes the rest.
bool wake_on_arrival(State& state, Fiber& fiber) {
  const auto stirred = [&](bool woke) {
    state.stirrings += woke ? 1 : 0;
    return woke;
  };
  const auto goes_on = [&](Fiber& child) { return !is_idle(child) && wake(state, child); };
  const auto has_passed = [](const Fiber& child) { return is_idle(child) && has_replies(child); };
  const auto has_orders = [](const Fiber& child) {
    if (child.requests.empty()) return false;
    const Request& request = child.requests.front();
    return !request.orders.empty() || (request.awaits_date && request.replied && !request.defaulted);
  };
  const auto any = [](const Fiber& /*child*/) { return true; };
  if (stirred(std::ranges::any_of(fiber.children, goes_on))) return true;
  if (std::ranges::count(fiber.children, Status::finished, &Fiber::status) > 0)
    return rouse(fiber, Waking::closed, any);
  return rouse(fiber, Waking::none_yet,
               [&](const Fiber& child) { return child.stirrings_seen != state.stirrings; }) ||
         stirred(rouse(fiber, Waking::orders, has_orders)) ||
         (std::ranges::all_of(fiber.children, has_passed) && rouse(fiber, Waking::closed, any));
}

/// Lets one fiber, or one round of them, go on with its replies.
bool wake(State& state, Fiber& fiber) {
  if (fiber.status == Status::forked && fiber.forking == Forking::on_arrival)
    return wake_on_arrival(state, fiber);
  if (fiber.status == Status::forked && fiber.forking == Forking::independently)
    return std::ranges::any_of(fiber.children, [&](Fiber& child) { return wake(state, child); });
  std::vector<Fiber*> round;
  gather_round(fiber, round);
  for (Fiber* body : round) {
    if (body->status == Status::forked && wake(state, *body)) return true;
  }
  if (!std::all_of(round.begin(), round.end(), [](const Fiber* body) { return has_replies(*body); }))
    return false;
  // Bots and defaults all decide before any body goes on, so none of them sees another's answer at work.
  return wake_all(round, Status::waiting) || wake_all(round, Status::round_ended);
}

void gather_requests(Fiber& fiber, std::vector<Request*>& found) {
  for (Request& request : fiber.requests) found.push_back(&request);
  for (Fiber& child : fiber.children) gather_requests(child, found);
}

}  // namespace

void run_fibers(State& state, Fiber& root) {
  ++state.stirrings;
  while (settle(state, root) && root.status != Status::finished && wake(state, root)) {
  }
}

bool takes_orders_on_arrival(const Fiber& fiber) {
  return fiber.status == Status::forked && (fiber.forking == Forking::on_arrival ||
                                            std::ranges::any_of(fiber.children, takes_orders_on_arrival));
}

std::vector<Request*> requests_of(Fiber& root) {
  std::vector<Request*> found;
  gather_requests(root, found);
  const auto chance =
      std::find_if(found.begin(), found.end(), [](const Request* r) { return r->is_chance(); });
  return chance == found.end() ? found : std::vector<Request*>{*chance};
}

}  // namespace muster
