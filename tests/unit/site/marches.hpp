// The small campaign in marches/, served.
#pragma once

#include "service/umpire/explain.hpp"
#include "tests/unit/site/served_game.hpp"

namespace muster::tests {

struct Marches : ServedGame {
  std::string show(const std::string& expression) {
    return service::show(context, umpire, expression).value.text;
  }
  std::string text_of(const std::string& who) { return view(who)["sheet"]["text"]; }
  void others_are_ready() {
    for (const char* side : {"Blue", "Green"}) save(side, "", true);
  }
  int turn_after_advancing(const service::AdvanceRequest& request = {}) {
    return service::advance(context, umpire, request).value.progress.turn;
  }
};

}  // namespace muster::tests
