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
  for (Fiber& child : fiber.children) drop_children(state, child);
  state.bodies -= fiber.children.size();
  fiber.children.clear();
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
    drop_children(state, fiber);
    fiber.status = Status::running;
  }
}

/// The bodies of a round, through any `together` within it.
void gather_round(Fiber& fiber, std::vector<Fiber*>& round) {
  if (fiber.status != Status::forked || !fiber.children_in_rounds) {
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

/// Lets one fiber, or one round of them, go on with its replies.
bool wake(Fiber& fiber) {
  if (fiber.status == Status::forked && !fiber.children_in_rounds) {
    return std::any_of(fiber.children.begin(), fiber.children.end(), wake);
  }
  std::vector<Fiber*> round;
  gather_round(fiber, round);
  for (Fiber* body : round) {
    if (body->status == Status::forked && wake(*body)) return true;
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
  while (settle(state, root) && root.status != Status::finished && wake(root)) {
  }
}

std::vector<Request*> requests_of(Fiber& root) {
  std::vector<Request*> found;
  gather_requests(root, found);
  const auto chance =
      std::find_if(found.begin(), found.end(), [](const Request* r) { return r->is_chance(); });
  return chance == found.end() ? found : std::vector<Request*>{*chance};
}

}  // namespace muster
