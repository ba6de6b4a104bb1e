// One line of execution, as plain data. A `together` or `independently` loop gives its fiber a child
// for each body, so the paused game is a tree that can be copied like any value.
#pragma once

#include <string>
#include <vector>

#include "engine/request.hpp"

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
  Word offers = empty;  ///< a list of lists, each an order and its supplied arguments
  bool single = false;
  bool unsorted = false;  ///< persons' orders came before the bots', whatever the order of the sides
  bool person_refused = false;
  std::vector<CollectedOrder> orders;
  std::size_t cursor = 0;  ///< just after the order that is running
};

struct Fiber {
  enum class Status : std::uint8_t {
    running,
    waiting,      ///< for replies to its requests
    round_ended,  ///< has its answer, and waits for the other bodies to have theirs
    forked,
    finished,
    game_ended,
  };
  Status status = Status::running;
  std::vector<Frame> frames;
  std::vector<Word> registers;
  std::vector<Word> pushed;  ///< lists in the making
  Word result = none;

  std::vector<Request> requests;
  bool resuming = false;  ///< the current instruction has paused once already
  std::vector<Collection> collections;

  std::vector<Fiber> children;
  bool children_in_rounds = false;
  bool in_rounds = false;
  std::size_t depth = 0;  ///< frames of the fibers that it runs within

  Viewer viewer = the_umpire;
  int automatic = 0;  ///< how many bots and defaults it is inside
};

}  // namespace muster
