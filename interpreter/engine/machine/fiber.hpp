// One line of execution, as plain data. A `together` or `independently` loop gives its fiber a child
// for each body, so the paused game is a tree that can be copied like any value.
#pragma once

#include <string>
#include <vector>

#include "engine/request.hpp"
#include "engine/world/buffer.hpp"
#include "program/bytecode.hpp"

namespace muster {

struct Frame {
  FunctionId function = absent;
  std::uint32_t pc = 0;  ///< the instruction that is running, or that will run again after a pause
  std::uint32_t base = 0;
};

/// An order waiting for its turn to run.
struct CollectedOrder {
  OrderId order = absent;
  SideId side;
  Word arguments = none;  ///< a list of giver and parameters, once resolved
  Word written = none;    ///< a person's text
  bool taken = false;
};

/// An `orders` statement in progress.
struct Collection {
  Word sides = empty;
  Word offers = empty;    ///< a list of lists, each an order and its supplied arguments
  unsigned manner = 0;    ///< the bits of Collecting
  bool unsorted = false;  ///< persons' orders came before the bots', whatever the order of the sides
  bool person_refused = false;
  Buffer<CollectedOrder> orders;
  std::size_t cursor = 0;  ///< just after the order that is running

  [[nodiscard]] bool is(Collecting bit) const { return (manner & bit) != 0; }
};

/// A roll of several handfuls, between one and the next.
struct Rolling {
  Word handful = 0;
  Word again = 0;  ///< how many of its dice have just exploded
  Word explosions = 0;
  Word total = 0;
  std::vector<Word> faces;
};

struct Stacks {
  Buffer<Frame> frames;
  Buffer<Word> registers;
  Buffer<Word> pushed;  ///< lists in the making

  void swap(Stacks& other) noexcept {
    frames.swap(other.frames);
    registers.swap(other.registers);
    pushed.swap(other.pushed);
  }
};

struct Fiber : Stacks {
  Fiber() {}  // NOLINT(modernize-use-equals-default): with that, a vector would first zero it all

  enum class Status : std::uint8_t {
    running,
    waiting,      ///< for replies to its requests
    round_ended,  ///< has its answer, and waits for the other bodies to have theirs
    idle,         ///< awaits one side's orders on arrival, and holds nothing else up
    forked,
    finished,
    game_ended,
  };
  Status status = Status::running;
  Word result = none;

  std::vector<Request> requests;
  bool resuming = false;  ///< the current instruction has paused once already
  Rolling rolling;
  std::vector<Collection> collections;
  // With those of its children that have finished. A rota tells a pass by them.
  Word orders_run = 0;
  Word collections_made = 0;
  // Of an idle one.
  Waking arrival = Waking::none_yet;
  std::uint64_t stirrings_seen = 0;

  std::vector<Fiber> children;
  Forking forking = Forking::independently;  ///< of its children
  bool in_rounds = false;
  std::size_t depth = 0;  ///< frames of the fibers that it runs within

  Viewer viewer = the_umpire;
  int automatic = 0;  ///< how many bots and defaults it is inside
};

}  // namespace muster
