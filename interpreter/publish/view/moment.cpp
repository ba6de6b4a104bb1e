#include "publish/view/moment.hpp"

#include "engine/words/describe.hpp"
#include "publish/view/news.hpp"

namespace muster {

std::string Moment::heading() const {
  if (turn == 0) return "Setup";
  if (is_over || (!at_turn_start && phase.empty())) return date;
  return date + ": " + (at_turn_start ? "about to begin" : spaced(phase));
}

std::string Moment::subtitle() const {
  std::string title = turn_title(turn, date);
  if (is_over) return title + ". The game is over.";
  return turn == 0 || at_turn_start || phase.empty() ? title : title + " (" + spaced(phase) + ")";
}

Moment moment_of(Session& session) {
  return {session.turn(), date_of(session.state()), std::string(session.state().phase_name()),
          session.at_turn_start(), session.over()};
}

}  // namespace muster
